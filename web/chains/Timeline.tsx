import sortBy from 'lodash/sortBy';
import { useEffect, useRef, type ReactNode } from 'react';
import { DAY_MS, dateSaid, isDay, spanOf, whenOf, type Bounds } from './dates';
import { useExploring } from './Exploring';
import './timeline.css';

const MOST_TICKS = 5;

/** The share of the axis that lies before a moment. */
type Scale = (time: number) => number;

const share = (value: number): string => `${100 * Math.min(1, Math.max(0, value))}%`;

export function Timeline(): ReactNode {
  const { events, selected, selectEvent } = useExploring();
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [selected]);
  const { scale, ticks } = axisFor(events);
  return (
    <section className="timeline panel" aria-label="Timeline">
      <div className="timeline-row timeline-head">
        <h2>Timeline</h2>
        <span className="muted">Began</span>
        <span className="track muted" aria-hidden>
          {ticks.map((time) => (
            <span key={time} style={{ left: share(scale(time + DAY_MS / 2)) }}>
              {dateSaid(new Date(time).toISOString().slice(0, 10))}
            </span>
          ))}
        </span>
      </div>
      <ol ref={list}>
        {sortBy(events, ({ earliest, latest }) => earliest ?? latest ?? undefined).map((event) => (
          <li key={event.id}>
            <button
              className="timeline-row"
              aria-current={event.id === selected || undefined}
              title={event.label}
              onClick={() => selectEvent(event)}
            >
              <span className="timeline-label">{event.label}</span>
              <span className="muted timeline-label">{whenOf(event)}</span>
              <span className="track" aria-hidden>
                {ticks.map((time) => (
                  <i key={time} className="rule" style={{ left: share(scale(time + DAY_MS / 2)) }} />
                ))}
                <Mark bounds={event} scale={scale} />
              </span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** The axis covers the days that are known. One vague year would squeeze them all into a corner. */
function axisFor(events: Bounds[]): { scale: Scale; ticks: number[] } {
  const dates = events.flatMap(({ earliest, latest }) => [earliest, latest]).filter((date) => date !== null);
  const times = (dates.some(isDay) ? dates.filter(isDay) : dates).flatMap(spanOf);
  if (times.length === 0) return { scale: () => 0, ticks: [] };
  const [first, days] = [Math.min(...times), (Math.max(...times) - Math.min(...times)) / DAY_MS];
  const step = Math.ceil(days / (MOST_TICKS - 0.5));
  const margin = 0.1 * days;
  return {
    scale: (time) => ((time - first) / DAY_MS + margin) / (days + 2 * margin),
    ticks: Array.from({ length: Math.ceil(days / step) }, (_, i) => first + i * step * DAY_MS),
  };
}

/** A dot for a day, a bar for a longer time, and a ring with a tail for "by". */
function Mark({ bounds: { earliest, latest }, scale }: { bounds: Bounds; scale: Scale }): ReactNode {
  const last = latest ?? earliest;
  if (last === null) return null;
  const [from, to] = [scale(spanOf(earliest ?? last)[0]), scale(spanOf(last)[1])];
  if (to <= 0) return <i className="beyond">← earlier</i>;
  if (from >= 1) return <i className="beyond later">later →</i>;
  if (earliest === null) return <i className="by" style={{ left: share(isDay(last) ? (from + to) / 2 : to) }} />;
  if (earliest === last && isDay(last)) return <i className="on" style={{ left: share((from + to) / 2) }} />;
  const cut = `${from < 0 ? 'cut-start' : ''} ${to > 1 ? 'cut-end' : ''}`;
  return <i className={`during ${cut}`} style={{ left: share(from), right: share(1 - to) }} />;
}
