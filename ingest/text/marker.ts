import { isHeading } from './wording';

/** The number or letter that opens a clause. */
export interface Marker {
  /** `article` for "ARTICLE IV", `decimal` for "7.2" and "Section 7", `bracket` for "(a)", `dotted` for "A.". */
  form: 'article' | 'decimal' | 'bracket' | 'dotted';
  label: string;
  /** The word before the label, such as "ARTICLE" or "Section". */
  word: string | undefined;
  /** Characters taken, with any Markdown before it and the space after it. */
  length: number;
  /** It could as well be a quantity or a reference, as in "2.5 times": only its place in a sequence tells. */
  doubtful: boolean;
}

export const NUMBER_WORDS = `one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen twenty`.split(/\s+/);
export const ORDINAL_WORDS = `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
  thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`.split(/\s+/);

/** A pattern for any of the words, in capitals or with a capital first. */
export const inCapitals = (words: string[]): string =>
  words.flatMap((word) => [word.toUpperCase(), word[0]!.toUpperCase() + word.slice(1)]).join('|');

const LEAD = String.raw`^[#>*_\s]{0,12}(?:[-+]\s+)?`;
const GAP = String.raw`[*_]{0,3}(?:\s+(?:[-–—:]{1,2}\s+)?|$|(?:--|[–—])\s*)`;
// What follows a number that is a reference or a quantity, as in "Section 5 of" and "2.5 times".
const NOT_RUNNING_TEXT = String.raw`(?![\s\p{Ll}%,;)])`;
const STACKED = String.raw`(?=\([a-z]{1,4}\)\s+[\p{Lu}"“])`;
const ITEM = String.raw`[a-z]|([a-z])\2{1,2}|[ivxl]{2,7}|[A-Z]|[IVX]{2,6}|\d{1,2}`;
const WORDS = inCapitals([...NUMBER_WORDS, ...ORDINAL_WORDS]);
const DECIMAL = String.raw`(?:\d{1,3}[A-Z]?|[A-Z]\d{0,2})(?:\.\d{1,3}){1,5}[A-Z]?`;

const FORMS = (
  [
    [
      'article',
      String.raw`(?<word>ARTICLE|Article|PART|Part|CHAPTER|Chapter)\s+(?<label>\d{1,2}[A-Z]?|[IVXL]{1,7}|[A-H]|${WORDS})[.:]?${GAP}${NOT_RUNNING_TEXT}`,
    ],
    [
      'article',
      String.raw`(?<word>SECTION|Section)\s+(?<label>[IVXL]{1,7}|[A-H]|${WORDS})[.:]?${GAP}${NOT_RUNNING_TEXT}`,
    ],
    ['article', String.raw`(?<label>${ORDINAL_WORDS.join('|').toUpperCase()})[.:]${GAP}`],
    [
      'decimal',
      String.raw`(?<word>SECTION|Section|CLAUSE|Clause|ARTICLE|Article|§)\s*(?<label>\d{1,3}(?:\.\d{1,3}){0,4})[.:]?(?:${GAP}${NOT_RUNNING_TEXT}|${STACKED})`,
    ],
    [
      'decimal',
      String.raw`(?<label>${DECIMAL})[.:]?(?:${GAP}${NOT_RUNNING_TEXT}|(?=\p{Lu}\p{Ll}|["“])|(?<=\.)(?=\p{Lu})|${STACKED})`,
    ],
    ['decimal', String.raw`(?<label>\d{1,3}|\d{1,2}[A-C])\\?\.(?:${GAP}|(?=\p{Lu}\p{L})|${STACKED})`],
    ['decimal', String.raw`(?<label>\d{1,2})(?:\s+(?=\p{Lu}[\p{Lu}\s,;&'’/-]{3,80}$)|\t\s*(?=\p{Lu}))`],
    [
      'bracket',
      String.raw`\(?(?<label>${ITEM})\)(?:\.?${GAP}|(?=[\p{Lu}"“])|${STACKED})(?!(?:business |calendar )?(?:days?|weeks?|months?|years?)\b)`,
    ],
    ['dotted', String.raw`(?<label>[a-zA-Z]|[ivx]{2,6}|[IVX]{2,6})\.${GAP}`],
    ['decimal', String.raw`(?<label>${DECIMAL})\.?\s+(?<doubt>)(?=\p{Ll})(?!(?:of|and|or|above|below|here\w+)\b)`],
    ['decimal', String.raw`(?<label>\d{1,2})\s+(?<doubt>)(?=["“]?\p{Lu}\p{L}+(?!\p{L}|,?\s+\d))`],
  ] as const
).map(([form, source]) => [form, new RegExp(LEAD + source, 'u')] as const);

/** Most lines are ruled out by this alone. */
const COULD_BE = new RegExp(String.raw`${LEAD}(?:[(\d§]|\w{1,12}[.):]|(?:article|part|chapter|section|clause))`, 'i');

function readAny(text: string): Marker | undefined {
  const head = text.slice(0, 200);
  if (!COULD_BE.test(head)) return undefined;
  for (const [form, pattern] of FORMS) {
    const match = pattern.exec(head);
    if (!match?.groups) continue;
    const { label = '', word, doubt } = match.groups;
    return { form, label, word, length: match[0].length, doubtful: doubt !== undefined };
  }
  return undefined;
}

/** Where an item may well begin, "2.1.1 pay the fees" and "3 Term" are numbered too. */
export function readItem(text: string): Marker | undefined {
  const marker = readAny(text);
  return marker?.doubtful && !marker.label.includes('.') && !isHeading(text) ? undefined : marker;
}

export function readMarker(text: string): Marker | undefined {
  const marker = readAny(text);
  return marker?.doubtful ? undefined : marker;
}

export function withoutMarker(text: string): string {
  return text.slice(readMarker(text)?.length ?? 0);
}

export function isOnlyMarker(text: string): boolean {
  return text.length < 40 && readMarker(text)?.length === text.length;
}
