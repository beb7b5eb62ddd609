import upperFirst from 'lodash/upperFirst';
import { letter, roman } from '../markup/numerals';

const UNITS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const ORDINAL_ENDS: Partial<Record<string, string>> = {
  one: 'first',
  two: 'second',
  three: 'third',
  ve: 'fth',
  eight: 'eighth',
  nine: 'ninth',
  ty: 'tieth',
};
const SUFFIXES: Partial<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };
const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });

/** Word repeats a mark once more on each round ("z", "aa", "bb"), and starts again after 30 rounds. */
const repeated = (mark: string, n: number, marks: number): string =>
  mark.repeat((Math.floor((n - 1) / marks) % 30) + 1);
const letters = (n: number): string => (n < 1 ? '' : repeated(letter(n), n, 26));

const FORMATS = new Map<string, (n: number) => string>([
  ['none', () => ''],
  ['bullet', () => ''],
  ['decimalZero', (n) => String(n).padStart(2, '0')],
  ['lowerLetter', letters],
  ['upperLetter', (n) => letters(n).toUpperCase()],
  ['lowerRoman', roman],
  ['upperRoman', (n) => roman(n).toUpperCase()],
  ['ordinal', (n) => `${n}${SUFFIXES[ORDINALS.select(n)] ?? 'th'}`],
  ['cardinalText', (n) => upperFirst(inWords(n))],
  ['ordinalText', (n) => upperFirst(inWords(n).replace(/(?:one|two|three|ve|eight|nine|ty)?$/, ordinalEnd))],
  ['numberInDash', (n) => `- ${n} -`],
  ['decimalEnclosedParen', (n) => `(${n})`],
  ['decimalEnclosedFullstop', (n) => `${n}.`],
  ['chicago', (n) => (n < 1 ? '' : repeated('*†‡§'.charAt((n - 1) % 4), n, 4))],
]);

/** A number in one of Word's formats. Those of other scripts are given in digits. */
export function formatNumber(n: number, format: string): string {
  const padding = /^(0+1),/.exec(format)?.[1];
  return FORMATS.get(format)?.(n) ?? String(n).padStart(padding?.length ?? 0, '0');
}

function ordinalEnd(end: string): string {
  return ORDINAL_ENDS[end] ?? 'th';
}

function inWords(n: number): string {
  if (n < 20 || n > 999) return UNITS[n] ?? String(n);
  if (n < 100) return `${TENS[Math.floor(n / 10) - 2]}${n % 10 ? `-${UNITS[n % 10]}` : ''}`;
  return `${UNITS[Math.floor(n / 100)]} hundred${n % 100 ? ` ${inWords(n % 100)}` : ''}`;
}
