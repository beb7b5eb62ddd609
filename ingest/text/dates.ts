import { numberOf, SPELT_NUMBER } from './numberWords';
import type { Range } from './Range';

export interface FoundDate extends Range {
  /** YYYY-MM-DD or YYYY-MM. Null where day and month could be either way round. */
  value: string | null;
}

export type DateOrder = 'dmy' | 'mdy';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH = String.raw`(?<name>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?!\p{L})\.?`;
const DAY = String.raw`(?<day>\d\d?)(?:\s{0,3}(?:st|nd|rd|th|d(?!\p{L})))?`;
const SPELT_DAY = String.raw`(?<day>(?:(?:twenty|thirty)[\s-]{0,3})?(?:first|second|third|[a-z]{3,8}th))(?:\s?\(\w{1,4}\))?`;
const YEAR = String.raw`(?<year>(?:1[89]|2[01])\d\d)`;
const ANY_YEAR = String.raw`(?:(?:of\s+|in\s+the\s+year\s+(?:of\s+(?:our\s+lord\s+)?)?|a\.\s?d\.,?\s+)?(?<year>(?:1[89]|2[01])\d\d|(?=two\s+thousand)${SPELT_NUMBER}))`;
const GAP = String.raw`(?:\s{0,9},\s{0,9}|\s{1,20}|[-/])`;
const NUMERIC = String.raw`(?<first>\d\d?)(?:[-/]|\. ?)(?<second>\d\d?)(?:[-/]|\. ?)${YEAR}`;
const SHORT_NUMERIC = String.raw`(?<first>\d\d?)/(?<second>\d\d?)/(?<year>\d\d)`;

const spelling = (source: string): RegExp => new RegExp(String.raw`(?<![\p{L}\d]|\d[./])${source}(?!\d)`, 'giu');

/** The fuller spellings come first, and win where two overlap. */
const SPELLINGS = [
  String.raw`${DAY}(?:\s+day)?(?:\s+of|\.)?${GAP}?${MONTH}${GAP}?${ANY_YEAR}`,
  String.raw`${SPELT_DAY}(?:\s+day)?\s+of\s+${MONTH}${GAP}${ANY_YEAR}`,
  String.raw`${MONTH}${GAP}?(?:the\s+)?${DAY}(?:${GAP}|\.\s)${ANY_YEAR}`,
  String.raw`${MONTH}\s+(?:the\s+)?${SPELT_DAY}${GAP}${ANY_YEAR}`,
  String.raw`${YEAR}[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)`,
  String.raw`${YEAR}[-/]${MONTH}[-/]${DAY}`,
  NUMERIC,
  SHORT_NUMERIC,
  String.raw`(?<day>\d\d?)[-/]${MONTH}[-/](?<year>\d\d)`,
  String.raw`${DAY}\s+${MONTH},?\s+['’](?<year>\d\d)`,
  String.raw`${MONTH}\s+${DAY},?\s+['’](?<year>\d\d)`,
  String.raw`${MONTH}${GAP}(?:of\s+)?${YEAR}`,
].map(spelling);
const NUMERIC_SPELLINGS = [NUMERIC, SHORT_NUMERIC].map(spelling);

/** The real dates in a text, in order. `order` says how to read 03/04/2025. */
export function findDates(text: string, order?: DateOrder): FoundDate[] {
  if (!/\d\d|thousand/i.test(text)) return [];
  const taken = new Uint8Array(text.length);
  const dates: FoundDate[] = [];
  for (const pattern of SPELLINGS) {
    for (const { 0: whole, index: start, groups = {} } of text.matchAll(pattern)) {
      const end = start + whole.length;
      if (taken.subarray(start, end).includes(1) || isNoMonth(text, start, whole)) continue;
      taken.fill(1, start, end);
      const readings = [...new Set(readingsOf(groups))];
      const value = readings.length === 1 || order === 'mdy' ? readings[0] : order && readings[1];
      if (readings.length > 0) dates.push({ start, end, value: value ?? null });
    }
  }
  return dates.sort((a, b) => a.start - b.start);
}

/** "Section 1.1 may 2020 ..." and "Section 12 may" have a verb, not a month. */
function isNoMonth(text: string, start: number, found: string): boolean {
  const before = text.slice(Math.max(0, start - 12), start);
  return /\bmay\b/.test(found) && /(?:section|clause|article|paragraph|\d\.\d+|\))\s*$/i.test(before);
}

/** The order that a text's own dates show: by 25/03/2024, by a date also written in words, or by "dd/mm/yyyy". */
export function dateOrderIn(text: string): DateOrder | undefined {
  const orders = new Set<DateOrder>();
  if (/\bdd[-/.]mm[-/.]yy/i.test(text)) orders.add('dmy');
  if (/\bmm[-/.]dd[-/.]yy/i.test(text)) orders.add('mdy');
  let written: Set<string | null> | undefined;
  for (const { groups = {} } of NUMERIC_SPELLINGS.flatMap((pattern) => [...text.matchAll(pattern)])) {
    let readings = readingsOf(groups);
    if (readings.length === 2) {
      written ??= new Set(findDates(text).map(({ value }) => value));
      readings = readings.filter((each) => written?.has(each));
    }
    if (readings.length === 1) orders.add(Number(readings[0]!.slice(-2)) === Number(groups.first) ? 'dmy' : 'mdy');
  }
  return orders.size === 1 ? [...orders][0] : undefined;
}

/** Where there are two, the one with the month first comes first. */
function readingsOf({ year = '', name, month, day, first, second }: Partial<Record<string, string>>): string[] {
  if (first && second) return [...iso(year, +first, second), ...iso(year, +second, first)];
  return iso(year, name ? MONTHS.indexOf(name.slice(0, 3).toLowerCase()) + 1 : Number(month), day);
}

/** POSIX's rule for a year of two digits. */
export function fullYear(year: string): string {
  return year.length === 2 ? `${Number(year) < 69 ? 20 : 19}${year}` : year;
}

function iso(year: string, month: number, day: string | undefined): string[] {
  const date = new Date(Date.UTC(numberOf(fullYear(year)), month - 1, day ? numberOf(day) : 1));
  const real = date.getUTCMonth() === month - 1 && date.getUTCFullYear() < 2200;
  return real ? [date.toISOString().slice(0, day ? 10 : 7)] : [];
}
