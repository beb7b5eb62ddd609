import { fullYear } from '../../text/dates';
import type { RecordOptions } from './RecordOptions';

/** Not 25-03-04, whose year may come first. */
const NUMERIC = /^\D{0,12}(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|(?<!-)\d\d)(?!\d)/;
const DAY_MS = 86_400_000;
/** The day that spreadsheets count from. */
const DAY_ZERO = Date.UTC(1899, 11, 30);

/**
 * Respells the dates of one column that could not be read alone. One such as 24/03/2025 settles the order of
 * day and month for all. Where nothing does, or two disagree, they stay as they are and analysis warns of them.
 */
export function recordDates(dates: (string | null)[], given?: RecordOptions['dateOrder']): (string | null)[] {
  const matches = dates.map((date) => NUMERIC.exec(date ?? ''));
  const dayFirst = matches.some((match) => Number(match?.[1]) > 12 && Number(match?.[3]) <= 12);
  const monthFirst = matches.some((match) => Number(match?.[3]) > 12 && Number(match?.[1]) <= 12);
  const order = given ?? (dayFirst === monthFirst ? undefined : dayFirst ? 'dmy' : 'mdy');
  return dates.map((date, i) => {
    if (!matches[i]) return date && respelt(date);
    const [, first, , second, year] = matches[i];
    if (!order || Number(first) > 12 || Number(second) > 12) return `${first}/${second}/${year}`;
    return order === 'dmy' ? `${fullYear(year!)}-${second}-${first}` : `${fullYear(year!)}-${first}-${second}`;
  });
}

/** The spellings that programs write and prose does not. */
function respelt(date: string): string {
  const day = (ms: number): string => new Date(ms).toISOString().slice(0, 10);
  if (/^[2-6]\d{4}(?:[.,]\d+)?$/.test(date)) return day(DAY_ZERO + parseInt(date) * DAY_MS);
  if (/^1?\d{9}(?:\.\d+)?$/.test(date)) return day(Number(date) * 1000);
  if (/^(?:1\d|[3-9])\d{11}$/.test(date)) return day(Number(date));
  return date
    .replace(/^((?:19|20)\d{6})\d{4}(?:\d\d)?$/, '$1')
    .replace(/^((?:\w+, )?\d\d?) ([a-z]{3}) (\d\d)(?= |$)/i, '$1-$2-$3');
}
