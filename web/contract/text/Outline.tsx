import { memo, useEffect, useMemo, useRef, useState, type KeyboardEvent, type ReactNode, type RefObject } from 'react';
import { Jump } from './Jump';
import { offsetInView } from './offsetInView';
import { outlineOf, type Entry } from './outlineOf';
import { holds, type Reading } from './Reading';

interface Props {
  reading: Reading;
  /** The pane whose scrolling it follows. */
  text: RefObject<HTMLElement | null>;
}

/** Only the clause that is being read is unfolded. It is one tab stop, and the arrow keys move within it. */
export const Outline = memo(function Outline({ reading, text }: Props): ReactNode {
  const entries = useMemo(() => outlineOf(reading), [reading]);
  const [current, setCurrent] = useState<Entry>();
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    const pane = text.current!;
    function follow(): void {
      const offset = offsetInView(pane);
      setCurrent(entries.findLast(({ start }) => start <= offset) ?? entries[0]);
    }
    follow();
    pane.addEventListener('scroll', follow);
    return () => pane.removeEventListener('scroll', follow);
  }, [entries, text]);
  useEffect(() => void list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' }), [current]);

  return (
    <nav ref={list} className="outline" aria-label="Outline" onKeyDown={step}>
      {entries.length === 0 && <p className="muted">No clauses were found.</p>}
      {entries.map(
        (entry, i) =>
          (!entry.parent || (current && holds(entry.parent, current.start))) && (
            <Line key={i} entry={entry} isCurrent={entry === current} />
          ),
      )}
    </nav>
  );
});

const Line = memo(function Line({ entry, isCurrent }: { entry: Entry; isCurrent: boolean }): ReactNode {
  return (
    <Jump
      to={entry.opening}
      title={entry.heading}
      aria-current={isCurrent ? 'location' : undefined}
      tabIndex={isCurrent ? 0 : -1}
      style={{ paddingLeft: 8 + 12 * entry.depth }}
    >
      {entry.number && <b>{entry.number}</b>} {entry.heading}
    </Jump>
  );
});

function step(event: KeyboardEvent): void {
  const { nextElementSibling: ArrowDown, previousElementSibling: ArrowUp } = event.target as Element;
  const next = { ArrowDown, ArrowUp }[event.key];
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}
