import { DAY_MS } from '../events/bounds';

/** The last day that a date can have. */
export const FOR_EVER = '9999-12-31';

function partsOf(length: string): { months: number; days: number } {
  const [, months = '0', days = '0'] = /^P(?:(\d+)M)?(?:(\d+)D)?$/.exec(length) ?? [];
  return { months: Number(months), days: Number(days) };
}

/** A date moved by a length such as P3M, some times over or back. A vague date moves as its first day does. */
export function shifted(date: string, length: string, times: number): string {
  const { months, days } = partsOf(length);
  const [year = 0, month = 1, day = 1] = date.split('-').map(Number);
  // A month after 31 January is the last day of February.
  const lastDay = new Date(Date.UTC(year, month + months * times, 0)).getUTCDate();
  const moved = Date.UTC(year, month - 1 + months * times, Math.min(day, lastDay) + days * times);
  return (moved <= Date.parse(FOR_EVER) ? new Date(moved).toISOString() : FOR_EVER).slice(0, date.length);
}

/** The anniversary on which a term such as P36M ends, as precise as its start. Null if the start is too vague. */
export function termEnd(start: string, length: string): string | null {
  const { months, days } = partsOf(length);
  if ((start.length < 10 && days > 0) || (start.length === 4 && months % 12 !== 0)) return null;
  const end = shifted(start, length, 1);
  return FOR_EVER.startsWith(end) ? null : end;
}

/** The end of a later period. Six months on from a term that ends on 30 June run to 31 December. */
export function renewedEnd(end: string, length: string, times: number): string {
  const next = shifted(end, 'P1D', 1);
  const endsMonth = end.length === 10 && next.endsWith('-01');
  const renewed = endsMonth ? shifted(next, length, times) : shifted(end, length, times);
  return endsMonth && renewed !== FOR_EVER ? shifted(renewed, 'P1D', -1) : renewed;
}

/** The fewest periods after which `dateAfter` them is not before a day. */
export function periodsUntil(day: string, length: string, dateAfter: (periods: number) => string): number {
  const { months, days } = partsOf(length);
  // No period is longer than this, so the search never starts too late.
  let periods = Math.max(
    0,
    Math.floor((Date.parse(day) - Date.parse(dateAfter(1))) / DAY_MS / (31 * months + days)) - 2,
  );
  while (dateAfter(periods) < day.slice(0, dateAfter(0).length)) periods++;
  return periods;
}
