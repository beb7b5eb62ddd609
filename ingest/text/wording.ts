import { oneLine } from './Range';

function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.split(/\s+/));
}

/** Words that cannot end a heading or a sentence, so the text must go on after them. */
export const LINKING_WORDS = wordSet(
  `a an the this that these those of to in on at by for from with without within under upon as and or nor
   but between among into per than its his her their your our any each such is are be shall will may not & whereas`,
);

/** Capitalised, these begin a sentence; they are seldom the next word of a name. */
export const SENTENCE_OPENERS = wordSet(
  `The This That These Those It Its He She They We You Your Our His Her Their I If In On At For As But And
   However Upon During Any All Each No Neither Either Nothing Such Notwithstanding Subject Except Unless When
   While After Before There Under Without With An A Both Although Because`,
);

const VERBS = /\b(?:shall|will|may|must|is|are|was|were|has|have|agrees?|means|hereby)\b/i;

/** The text on one line, without Markdown's marks. */
export function plain(text: string): string {
  return oneLine(
    text
      .replace(/^[#>\s]+/, '')
      .replace(/[*`]+|(?<![\p{L}\d_])_{1,2}(?=\p{L})|(?<=[\p{L}.:])_{1,2}(?![\p{L}\d_])/gu, ''),
  );
}

export function isUpperCase(text: string): boolean {
  return /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);
}

/** A few words in capitals or title case, with no verb. */
export function isHeading(text: string): boolean {
  if (text.length > 200) return false;
  const words = text.match(/\p{L}[\p{L}'’-]*/gu) ?? [];
  return (
    words.length > 0 &&
    words.length <= 14 &&
    /^\p{Lu}/u.test(words[0] ?? '') &&
    (words.length <= 4 || !VERBS.test(text)) &&
    words.every((word) => /^\p{Lu}/u.test(word) || LINKING_WORDS.has(word) || word === 'etc')
  );
}

/** Running text, as opposed to a heading, an address or a row of figures. */
export function isProse(text: string): boolean {
  const words = text.match(/\p{L}{2,}/gu) ?? [];
  if (words.length < 4 || isHeading(text)) return false;
  const figures = text.match(/\d[\d.,/]*/g)?.length ?? 0;
  const capitalised = words.filter((word) => /^\p{Lu}/u.test(word)).length;
  return VERBS.test(text) || (figures * 2 < words.length && capitalised < words.length * 0.6);
}
