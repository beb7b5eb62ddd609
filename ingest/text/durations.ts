import { numberOf, SPELT_NUMBER } from './numberWords';
import type { Range } from './Range';

const LENGTH = new RegExp(
  String.raw`(?:(?<count>\d{1,4}(?:\.\d+)?|${SPELT_NUMBER})(?:st|nd|rd|th)?|\ban?\b)` +
    String.raw`(?<half>\s+and\s+(?:a|one)[\s-]half|\s?(?:½|1/2))?(?:\s*[([][^()[\]]{1,20}[)\]]|\))?[\s-]*` +
    String.raw`(?:(?:full|consecutive|calendar|contract|complete|whole)\s+){0,2}(?<unit>year|yr|anniversar|month|week|day)`,
  'gi',
);

/** Each length of time in a text. "Three years and six months" is one. */
export function findDurations(text: string): (Range & { value: string })[] {
  const ranges: Range[] = [];
  for (const { 0: words, index } of text.matchAll(LENGTH)) {
    const [last, end] = [ranges.at(-1), index + words.length];
    if (
      last &&
      /year$/i.test(text.slice(0, last.end)) &&
      /^s?,? and $/.test(text.slice(last.end, index)) &&
      /month$/i.test(words)
    )
      last.end = end;
    else ranges.push({ start: index, end });
  }
  return ranges.flatMap(({ start, end }) => {
    const value = durationOf(text.slice(start, end));
    return value ? { start, end: end + /^[a-z]*/i.exec(text.slice(end, end + 4))![0].length, value } : [];
  });
}

/** "three (3) years and six months" is P42M, and "ninety days" P90D, as in ISO 8601. */
export function durationOf(text: string): string | null {
  let [months, days] = [0, 0];
  for (const { groups = {} } of text.matchAll(LENGTH)) {
    const count = numberOf(groups.count ?? '1') + (groups.half ? 0.5 : 0);
    const unit = groups.unit!.toLowerCase();
    if (unit === 'day' || unit === 'week') days += count * (unit === 'week' ? 7 : 1);
    else months += count * (unit === 'month' ? 1 : 12);
  }
  if (months + days === 0 || !Number.isInteger(months) || !Number.isInteger(days)) return null;
  return `P${months ? `${months}M` : ''}${days ? `${days}D` : ''}`;
}
