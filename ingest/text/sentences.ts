import { blankOut } from './furniture/blankOut';
import { findAsides } from './furniture/findAsides';
import type { Layout } from './Layout';
import { isOnlyMarker, readMarker } from './marker';
import { splitParagraphs } from './paragraphs';
import type { Passage } from './Range';
import { SENTENCE_OPENERS } from './wording';

export interface Sentence extends Passage {
  /** The index of its paragraph. */
  paragraph: number;
}

/** Something always follows these. */
const LEADING =
  /^(?:mrs?|ms|messrs|dr|prof|hon|gov|sen|rep|gen|lt|col|sgt|capt|rev|mt|secs?|arts?|paras?|cl|ch|pp?|nos?|vs?|cf|viz|e\.g|i\.e|approx|regs?|treas|stat|ann|civ|proc|pub|cal|del|fed|attn|ste|ex|fig|vol|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)$/i;
/** These may end a sentence, or not: the next word tells. */
const TRAILING =
  /^(?:inc|corp|co|cos|ltd|llc|plc|pty|bros|jr|sr|esq|st|ave|blvd|rd|dept|etc|al|seq|calif|fla|mass|ph\.d|(?:\p{L}\.)*\p{L})$/iu;
const LETTERED = /\b(?:exhibit|schedule|annex|appendix|attachment|class|series|plan)\s+\p{L}$/iu;

// A full stop; or, where line breaks were lost, a colon or a heading that a clause number may follow.
const BREAK = /(?:[.!?]["”’')\]*_]{0,4}|:|(?<!SECTIONS?|ARTICLE|CLAUSE)(?<=\p{Lu}{4})(?=\s\d+\.\d+\.?\s\p{Lu}))(\s+)/gu;

/** The sentences of a text, quoted with white space in place of any page furniture. */
export function splitSentences(text: string, layout?: Layout): Sentence[] {
  return splitParagraphs(blankOut(text, findAsides(text, layout))).flatMap(sentencesOf);
}

export function sentencesOf({ text, start: offset }: Passage, paragraph: number): Sentence[] {
  const sentences: Sentence[] = [];
  let start = 0;
  const close = (end: number): void => {
    sentences.push({ start: offset + start, end: offset + end, text: text.slice(start, end), paragraph });
  };
  for (const { 0: whole, 1: space = '', index } of text.matchAll(BREAK)) {
    const next = index + whole.length;
    const end = next - space.length;
    if (end === start || isOnlyMarker(text.slice(start, end))) continue;
    if (!isBoundary(text.slice(Math.max(start, index - 30), index), whole, text.slice(next, next + 60))) continue;
    close(end);
    start = next;
  }
  close(text.length);
  return sentences;
}

function isBoundary(before: string, mark: string, after: string): boolean {
  const marker = readMarker(after);
  if (!/^[.!?]/.test(mark))
    return marker !== undefined && /^["“*]*\p{Lu}/u.test(after.slice(marker.length)) && marker.form !== 'dotted';
  const firstWord = /^["“‘'`([*_]*([\p{Lu}\d$€£][\p{L}.]*)/u.exec(after)?.[1];
  if (!marker && (firstWord === undefined || /^\(["“]/.test(after))) return false;
  if (!/^\.\s/.test(mark)) return true;
  const lastWord = /[\p{L}\d.]*$/u.exec(before)?.[0] ?? '';
  const opener = SENTENCE_OPENERS.has(firstWord ?? '') && !after.startsWith('(');
  if (!marker && /^\d/.test(after) && /^\p{Lu}/u.test(lastWord)) return false;
  if (LEADING.test(lastWord)) return opener && /^(?:no|art|sec)$/.test(lastWord);
  return !TRAILING.test(lastWord) || opener || LETTERED.test(before);
}
