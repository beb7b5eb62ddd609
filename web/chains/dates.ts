export interface Bounds {
  earliest: string | null;
  latest: string | null;
}

export const DAY_MS = 86_400_000;

const format = (parts: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat('en-GB', { timeZone: 'UTC', year: 'numeric', ...parts });

const FORMATS = [format({}), format({ month: 'short' }), format({ month: 'short', day: 'numeric' })];

const precisionOf = (date: string): number => date.split('-').length - 1;

export function isDay(date: string): boolean {
  return precisionOf(date) === 2;
}

/** A day, a month or a year, said no more exactly than it is known. */
export function dateSaid(date: string): string {
  return FORMATS[precisionOf(date)]!.format(Date.parse(date));
}

/** When a day, a month or a year begins, and when the next does. */
export function spanOf(date: string): [number, number] {
  const [year, month, day] = date.split('-').map(Number) as [number, number?, number?];
  const start = Date.parse(date);
  return [start, day ? start + DAY_MS : Date.UTC(year, month ?? 12)];
}

/** When an event began. */
export function whenOf({ earliest, latest }: Bounds): string {
  if (latest === null) return earliest === null ? 'No date' : `From ${dateSaid(earliest)}`;
  if (earliest === null) return `By ${dateSaid(latest)}`;
  if (earliest === latest) return dateSaid(latest);
  const finer = FORMATS[Math.max(precisionOf(earliest), precisionOf(latest))]!;
  return finer.formatRange(spanOf(earliest)[0], spanOf(latest)[1] - 1);
}
