import { oneLine } from './Range';

export function wordSet(words: string): ReadonlySet<string> {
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

const VERBS = /\b(?:shall|will|may(?! \d)|must|is|are|was|were|has|have|agrees?|means|hereby)\b/i;

const EMPHASIS = /[*`]+|(?<![\p{L}\d_])_{1,2}(?=\p{L})|(?<=[\p{L}.:])_{1,2}(?![\p{L}\d_])/gu;

/** The text on one line, without Markdown's marks. */
export function plain(text: string): string {
  const words = text.replace(/^[#>\s]+/, '');
  return oneLine(/[*`_]/.test(words) ? words.replace(EMPHASIS, '') : words);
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

export const DUTY = /\b(?:shall|will|must|may(?! \d)|agrees?|means|hereby)\b/i;

/** A number that follows is a reference, and opens no clause. */
export const ENDS_IN_REFERENCE =
  /(?:\b(?:sub-?)?(?:section|paragraph|clause|article|exhibit|schedule|annex|appendix|rule|item)s?|\bSec\.|\bNo\.|§)$/i;

/** The label of a schedule. Its groups are the word and the number. */
export const ATTACHMENT =
  /^[#*_\s]{0,8}(exhibit|schedule|annex(?:ure)?|appendix|attachment|addendum|rider)(?:\s+no\.)?[\s#-]+["“']?((?:[A-Z]{1,2}|[IVX]{1,6}|\d{1,3}[A-Z]?|one|two|three)(?:[.-](?:\d{1,3}|[A-Z]))*(?:\(\w{1,4}\))*)["”']?(?![\p{L}\d])(?<!\s(?:to|of|on|in|is|no|as|or|by|at))/iu;

/** A line of a form, an address or a signature block. */
export const FIELD =
  /^[*_]{0,2}(?:\/s\/|(?:by|its|(?:print(?:ed)? )?name|title|dated?|sign(?:ed|ature)|witness|attest|address|att(?:ention|n\.?)|(?:tele)?(?:phone|fax|copy|copier)(?: no\.?| number)?|facsimile(?: no\.?| number)?|tel\.?|e-?mail(?: address)?|re|cc|to|from|subject)[*_\s]{0,30}:)/i;

/** A filing's legend about its redactions. */
export const LEGEND =
  /\bconfidential treatment\b.{0,60}\b(?:request|grant)|\brequest(?:ed)?\b.{0,30}\bconfidential treatment|\b(?:portions?|information|materials?|provisions)\b.{0,120}\b(?:omitted|redacted|excluded)\b.{0,160}\b(?:commission|exhibit|competitive|confidential|SEC)\b/i;
