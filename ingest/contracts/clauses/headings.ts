import capitalize from 'lodash/capitalize';
import { readMarker } from '../../text/marker';
import { ATTACHMENT, DUTY, isHeading, isProse, plain } from '../../text/wording';

const BEFORE_DASH = /^([^.:–—]{2,80}?)(?::\s|\s[–—-]{1,2}\s|--|—|(?<=\p{Ll}{3})\.)\s?["“]?\p{Lu}/u;
const IN_CAPITALS = /^(\p{Lu}[\p{Lu} ,;&'’/-]{3,80}) \p{Lu}\p{Ll}/u;
const SENTENCE_CASE = /^\p{Lu}[\p{L}'’-]*(?:[,;]? [\p{L}'’&/-]+){0,4}[.:]?$/u;

export function asHeading(words: string): string | null {
  return words.replace(/^[\s:–—-]+|\s?[.:]$/g, '') || null;
}

/**
 * The heading that opens a paragraph of text. It is `whole` if it is all of the first sentence, as in "Term. It
 * lasts…", and not as in "Term: it lasts…".
 */
export function runInHeading(
  sentence: string,
  next: string | undefined,
  numbered: boolean,
): { heading: string | null; whole: boolean } {
  const words = plain(sentence.slice(0, 400));
  const setOff = numbered || sentence.endsWith('**');
  const named =
    isHeading(words) ||
    (setOff && isMostlyCapitalised(words)) ||
    (setOff && SENTENCE_CASE.test(words) && !DUTY.test(words) && !isProse(words));
  if (named && next !== undefined && (numbered || !readMarker(next))) return { heading: asHeading(words), whole: true };
  const lead = BEFORE_DASH.exec(words)?.[1] ?? (numbered ? IN_CAPITALS.exec(words)?.[1] : undefined);
  return { heading: lead && isHeading(lead) && (numbered || isProse(words)) ? asHeading(lead) : null, whole: false };
}

function isMostlyCapitalised(words: string): boolean {
  return (
    /^\p{Lu}/u.test(words) &&
    !DUTY.test(words) &&
    isHeading(words.replace(/ (?:other|upon|after|before|against|during|regarding|with)\b/g, ''))
  );
}

/** "SCHEDULE 2 – Fees" is Schedule 2, headed "Fees". */
export function scheduleLabel(words: string): { number: string | null; heading: string | null } {
  const [label = '', word, number] = ATTACHMENT.exec(words) ?? [];
  return {
    number: word ? `${capitalize(word)} ${number}` : null,
    heading: asHeading(words.slice(label.length).replace(/^\.|^\s*to\b.*/i, '')),
  };
}
