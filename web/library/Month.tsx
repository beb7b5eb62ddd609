import countBy from 'lodash/countBy';
import range from 'lodash/range';
import type { ReactNode } from 'react';
import type { KeyDateKind } from '../api/operations';
import { counted } from '../parts/words';

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

/** Swedish dates are spelt as ISO's are, and this one is in the reader's time zone. */
const today = (): string => new Date().toLocaleDateString('sv');

export const thisMonth = (): string => today().slice(0, 7);

export function monthAfter(month: string, months: number): string {
  const date = new Date(month);
  date.setUTCMonth(date.getUTCMonth() + months);
  return date.toISOString().slice(0, 7);
}

export function monthName(month: string): string {
  return new Date(month).toLocaleDateString('en-GB', { month: 'long', year: 'numeric', timeZone: 'UTC' });
}

interface Props {
  month: string;
  /** By day. */
  dates: Record<string, { kind: KeyDateKind }[]>;
  chosen: string | null;
  onChoose: (day: string | null) => void;
}

export function Month({ month, dates, chosen, onChoose }: Props): ReactNode {
  const length = new Date(Date.parse(monthAfter(month, 1)) - 1).getUTCDate();
  const firstColumn = new Date(month).getUTCDay() || 7;
  return (
    <section className="panel stack" aria-label={monthName(month)}>
      <h2>{monthName(month)}</h2>
      <div className="month">
        {WEEKDAYS.map((name) => (
          <span key={name} className="muted">
            {name}
          </span>
        ))}
        {range(1, length + 1).map((number) => {
          const day = `${month}-${String(number).padStart(2, '0')}`;
          const { EXPIRY: expiries = 0, NOTICE: notices = 0 } = countBy(dates[day], 'kind');
          const shared = {
            className: 'day',
            style: { gridColumnStart: number === 1 ? firstColumn : undefined },
            'aria-current': day === today() ? ('date' as const) : undefined,
          };
          return dates[day] ? (
            <button
              key={day}
              {...shared}
              aria-pressed={day === chosen}
              onClick={() => onChoose(day === chosen ? null : day)}
            >
              {number}
              <span className="unseen">
                {monthName(month)}: {counted(expiries, 'expiry', 'expiries')}, {counted(notices, 'notice')}
              </span>
              <small aria-hidden>
                {expiries > 0 && `■${expiries} `}
                {notices > 0 && <span className="notice">▲{notices}</span>}
              </small>
            </button>
          ) : (
            <span key={day} {...shared}>
              {number}
            </span>
          );
        })}
      </div>
    </section>
  );
}
