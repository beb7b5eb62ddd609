import { NUMBER_WORDS, ORDINAL_WORDS } from './marker';

export type Counting = 'digit' | 'letter' | 'roman' | 'word';

const ROMAN = /^(?=.)(?:xl|l?x{0,3})(?:ix|iv|v?i{0,3})$/;
const NUMERALS: Record<string, number> = { i: 1, v: 5, x: 10, l: 50 };

/** Each way to count by a label, the likelier first: "i" is the first roman numeral, or the ninth letter. */
export function ordinalsOf(label: string): { counting: Counting; ordinal: number }[] {
  const lower = label.toLowerCase();
  if (/^\d/.test(lower)) return [{ counting: 'digit', ordinal: parseInt(lower) }];
  const word = Math.max(NUMBER_WORDS.indexOf(lower), ORDINAL_WORDS.indexOf(lower));
  if (word >= 0) return [{ counting: 'word', ordinal: word + 1 }];
  const roman = ROMAN.test(lower) ? [{ counting: 'roman' as const, ordinal: romanValue(lower) }] : [];
  if (!/^([a-z])\1*$/.test(lower)) return roman;
  const letter = { counting: 'letter' as const, ordinal: lower.charCodeAt(0) - 96 + 26 * (lower.length - 1) };
  return lower === 'l' ? [letter, ...roman] : [...roman, letter];
}

function romanValue(numeral: string): number {
  const values = [...numeral].map((digit) => NUMERALS[digit] ?? 0);
  return values.reduce((sum, value, i) => sum + (value < (values[i + 1] ?? 0) ? -value : value), 0);
}

/** Whether a decimal number is one that may come next: after 7.2, that is 7.2.1, 7.3, 8 or 8.1. */
export function followsDecimal(label: string, previous: string): boolean {
  const [next, last] = [label, previous].map((each) => each.replace(/\.0+$/, '').split('.').map(Number)) as [
    number[],
    number[],
  ];
  const changed = next.findIndex((part, i) => part !== last[i]);
  return (
    changed >= 0 && next[changed] === (last[changed] ?? 0) + 1 && next.slice(changed + 1).every((part) => part === 1)
  );
}

/** Whether one label comes straight after another, as (b) after (a) or (iv) after (iii). */
export function follows(label: string, previous: string): boolean {
  if ((label === label.toLowerCase()) !== (previous === previous.toLowerCase())) return false;
  return ordinalsOf(label).some(({ counting, ordinal }) =>
    ordinalsOf(previous).some((before) => before.counting === counting && before.ordinal === ordinal - 1),
  );
}
