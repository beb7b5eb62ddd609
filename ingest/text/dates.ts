import type { Range } from './Range';

export interface FoundDate extends Range {
  /** YYYY-MM-DD or YYYY-MM. Null where day and month could be either way round. */
  value: string | null;
}

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH = String.raw`(?<name>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?`;
const DAY = String.raw`(?<day>\d\d?)(?:\s?(?:st|nd|rd|th))?`;
const YEAR = String.raw`(?<year>(?:1[89]|2[01])\d\d)`;
const GAP = String.raw`(?:\s{0,9},\s{0,9}|\s{1,20}|[-/])`;

/** The fuller spellings come first, and win where two overlap. */
const SPELLINGS = [
  String.raw`${DAY}(?:\s+day)?(?:\s+of|\.)?${GAP}${MONTH}${GAP}${YEAR}`,
  String.raw`${MONTH}${GAP}${DAY}${GAP}${YEAR}`,
  String.raw`${YEAR}[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)`,
  String.raw`(?<first>\d\d?)[-/.](?<second>\d\d?)[-/.]${YEAR}`,
  String.raw`(?<first>\d\d?)/(?<second>\d\d?)/(?<year>\d\d)`,
  String.raw`(?<day>\d\d?)-${MONTH}-(?<year>\d\d(?:\d\d)?)`,
  String.raw`${MONTH}${GAP}${YEAR}`,
].map((source) => new RegExp(String.raw`(?<![\p{L}\d]|\d[./])${source}(?!\d)`, 'giu'));

/** The real dates in a text, in order. */
export function findDates(text: string): FoundDate[] {
  if (!/\d\d/.test(text)) return [];
  const taken = new Uint8Array(text.length);
  const dates: FoundDate[] = [];
  for (const spelling of SPELLINGS) {
    for (const { 0: whole, index: start, groups = {} } of text.matchAll(spelling)) {
      const end = start + whole.length;
      if (taken.subarray(start, end).includes(1)) continue;
      taken.fill(1, start, end);
      const readings = new Set(readingsOf(groups));
      if (readings.size > 0) dates.push({ start, end, value: readings.size === 1 ? [...readings].join() : null });
    }
  }
  return dates.sort((a, b) => a.start - b.start);
}

function readingsOf({ year = '', name, month, day, first, second }: Partial<Record<string, string>>): string[] {
  if (first && second) return [...iso(year, +first, second), ...iso(year, +second, first)];
  return iso(year, name ? MONTHS.indexOf(name.slice(0, 3).toLowerCase()) + 1 : Number(month), day);
}

/** POSIX's rule for a year of two digits. */
export function fullYear(year: string): string {
  return year.length === 4 ? year : `${Number(year) < 69 ? 20 : 19}${year}`;
}

function iso(year: string, month: number, day: string | undefined): string[] {
  const date = new Date(Date.UTC(Number(fullYear(year)), month - 1, Number(day ?? 1)));
  return date.getUTCMonth() === month - 1 ? [date.toISOString().slice(0, day ? 10 : 7)] : [];
}
