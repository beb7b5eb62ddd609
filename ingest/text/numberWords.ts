import { NUMBER_WORDS, ORDINAL_WORDS } from './marker';

const TENS = ['thirty', 'forty', 'fifty', 'sixty', 'seventy', 'eighty', 'ninety'];
const SCALES = new Map(Object.entries({ thousand: 1e3, million: 1e6, billion: 1e9 }));
const VALUES = new Map([
  ...[NUMBER_WORDS, ORDINAL_WORDS].flatMap((words) => words.map((word, i) => [word, i + 1] as const)),
  ...TENS.flatMap((word, i) => [word, word.replace(/y$/, 'ieth')].map((each) => [each, 30 + 10 * i] as const)),
]);
const WORD = `(?:${[...VALUES.keys(), 'hundred', ...SCALES.keys()].join('|')})\\b`;

/** A regular expression source for a number in words, such as "twenty-first" or "two hundred and five thousand". */
export const SPELT_NUMBER = String.raw`\b${WORD}(?:,?[\s-]{1,9}(?:and\s{1,9})?${WORD}){0,11}`;

export function isNumberWord(word: string): boolean {
  return VALUES.has(word);
}

export function numberOf(spelt: string): number {
  if (/^\d/.test(spelt)) return parseFloat(spelt);
  let [total, group] = [0, 0];
  for (const word of spelt.toLowerCase().split(/[^a-z]+/)) {
    const scale = SCALES.get(word);
    if (scale) [total, group] = [total + (group || 1) * scale, 0];
    else group = word === 'hundred' ? (group || 1) * 100 : group + (VALUES.get(word) ?? 0);
  }
  return total + group;
}
