import { stem } from 'porter2';

const STOP_WORDS = new Set(
  `a about above after again against all also am an and any are as at be because been before being between both but by
   can could did do does doing due during each for from further had has have having he her here him his how i if in
   into is it its just last may me might more most much must my no nor not now of off on once only or other our over own
   s said same say says she should since so some such t than that the their them then there these they this those
   through to too under until very was we were what when where which while who whom why will with would you your`.split(
    /\s+/,
  ),
);

const LONGEST_TERM = 40;

/** In lower case. */
export function contentWords(text: string): string[] {
  return (text.toLowerCase().match(/[\p{L}\p{Nd}]+/gu) ?? []).filter((word) => !STOP_WORDS.has(word));
}

export function stemOf(word: string): string {
  return stem(word.slice(0, LONGEST_TERM));
}
