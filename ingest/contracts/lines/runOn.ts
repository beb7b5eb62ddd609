import { isOnlyMarker, readItem, readMarker, withoutMarker, type Marker } from '../../text/marker';
import { follows, followsDecimal } from '../../text/ordinals';
import { passage, type Passage } from '../../text/Range';
import { ATTACHMENT, ENDS_IN_REFERENCE, isHeading, isUpperCase, LINKING_WORDS } from '../../text/wording';
import { SENTENCE_OPENERS } from '../../text/wording';
import { DEFINES, NAMES_INSTRUMENT } from './patterns';

/** The space before a word that could open a paragraph. */
const GAP = /(?<!\s)\s+(?=[\p{Lu}\d("“§•●]|[a-z]{1,4}[.)]\s)/gu;
const STOP = /(?:[.:;]["”’')\]]{0,3}|;\s+(?:and|or)|\])$/;
const ABBREVIATED = /\b(?:\p{Lu}|Mr|Ms|Mrs|Dr|St|Art|Secs?|Nos?|para|Reg|Ste|vs?|e\.g|i\.e|seq)\.$/u;
const FRAME =
  /^(?:WHEREAS\b|NOW,?\s+(?:THEREFORE|[Tt]herefore)|I[Nn]\s+(?:WITNESS|[Ww]itness)\s+(?:WHEREOF|[Ww]hereof)|(?:RECITALS|WITNESSETH|W I T N E S S E T H|BACKGROUND)\b)/;
const EXHIBIT_NUMBER = /^(?:\d\s+)?(?:Exhibit|EXHIBIT)\s+\(?\d[\w.()-]*$/;
const LONGEST_HEADING = 160;
const FEWEST_LOST_BREAKS = 3;

/**
 * Splits paragraphs where line breaks were lost. A clause number after a full stop shows that they were; in a text
 * with several of those, a heading, a recital or a definition in mid-line opens a paragraph too.
 */
export function splitRunOn(paragraphs: readonly Passage[]): Passage[] {
  const numbered = splitAll(paragraphs, false);
  const found = numbered.length - paragraphs.length;
  const lost = found >= Math.min(paragraphs.length, Math.max(FEWEST_LOST_BREAKS, paragraphs.length / 20));
  return lost ? splitAll(numbered, true) : numbered;
}

function splitAll(paragraphs: readonly Passage[], lost: boolean): Passage[] {
  const numbering = { last: '0' };
  return paragraphs.flatMap((paragraph) => split(paragraph, lost, numbering));
}

/** `numbering` carries the last decimal number from one paragraph to the next. */
function split({ text, start: offset }: Passage, lost: boolean, numbering: { last: string }): Passage[] {
  const pieces: Passage[] = [];
  let start = 0;
  const note = (marker: Marker | undefined): void => {
    if (marker?.form === 'decimal' || (marker?.form === 'article' && /^\d/.test(marker.label)))
      numbering.last = marker.label;
  };
  note(readItem(text));
  const close = (end: number): void => {
    pieces.push({ ...passage(text, start, end), start: offset + start, end: offset + end });
  };
  for (const { 0: gap, index } of text.matchAll(GAP)) {
    const short = index - start < LONGEST_HEADING;
    const tail = text.slice(Math.max(start, index - 20), index);
    const stopped = STOP.test(tail);
    const after = text.slice(index + gap.length, index + gap.length + 200);
    if (!short && !stopped && !/^(?:\d+\.|\p{Lu}{3})/u.test(after)) continue;
    if (ENDS_IN_REFERENCE.test(tail) || (ABBREVIATED.test(tail) && !/\bParty \p{Lu}\.$/u.test(tail))) continue;
    const place = { before: text.slice(start, index), tail, gap, after, short, stopped };
    const marker = stopped ? readItem(after) : readMarker(after);
    const expected =
      marker?.form === 'decimal' && followsDecimal(marker.label, numbering.last) && isSetOff(place, marker, lost);
    if (!expected && (marker ? !opensClause(place, marker, lost) : !opensParagraph(place, lost))) continue;
    note(marker);
    close(index);
    start = index + gap.length;
  }
  close(text.length);
  return pieces;
}

interface Place {
  /** The paragraph so far, and its last few characters. */
  before: string;
  tail: string;
  gap: string;
  after: string;
  short: boolean;
  stopped: boolean;
}

/** The next number needs no full stop before it, where it is not part of a phrase. */
function isSetOff({ before, tail, gap, after }: Place, { label, length }: Marker, lost: boolean): boolean {
  const words = after.slice(length);
  const titled = label.includes('.') ? /^["“]?\p{Lu}/u.test(words) : /^\p{Lu}{4}/u.test(words);
  const inPhrase =
    tail.endsWith(',') || LINKING_WORDS.has(/\S*$/.exec(tail)![0]) || /\b(?:version|through)$/i.test(tail);
  return (lost || gap.length > 2) && titled && !inPhrase && !isOnlyMarker(before);
}

function opensClause({ before, tail, gap, after, short, stopped }: Place, marker: Marker, lost: boolean): boolean {
  if (isOnlyMarker(before)) return false;
  const own = readItem(before);
  const heading = short && isHeading(withoutMarker(before));
  const capital = /^["“[*]*\p{Lu}/u.test(after.slice(marker.length));
  if (marker.form === 'article' || marker.form === 'decimal') {
    if (stopped)
      return (
        (capital && !/[:,]$/.test(after.slice(0, marker.length).trim())) ||
        (marker.doubtful && /[:;]/.test(tail.slice(-5)))
      );
    const opensParent = /^(?:\d+\.)*0?1$|^I$/.test(marker.label) && (own !== undefined || isUpperCase(before));
    return heading && capital && opensParent && !LINKING_WORDS.has(/\S*$/.exec(tail)![0].toLowerCase());
  }
  // "7.2 Term. (a) It lasts" is one paragraph with a run-in heading.
  if (heading) return !tail.endsWith('.') && capital && /^[aAi1]$/.test(marker.label) && marker.form === 'bracket';
  if (!stopped) return false;
  const next = own?.form === marker.form && follows(marker.label, own.label);
  const first = tail.endsWith(':') && /^[aAi1]$/.test(marker.label);
  if (marker.form === 'dotted') return next || first;
  return (
    (next && (lost || capital)) ||
    (first && lost) ||
    (capital && /\.\W*$/.test(tail)) ||
    (!/[\r\n]/.test(gap) && gap.length > 3)
  );
}

function opensParagraph({ before, tail, after, short, stopped }: Place, lost: boolean): boolean {
  const lastWord = /\S*$/.exec(tail)![0];
  if (FRAME.test(after)) return stopped || (short && isHeading(before) && !/^(?:AND|and)$/.test(lastWord));
  if (!lost && !(short && /^(?:This|THIS)\s/.test(after) && !readMarker(before)) && !EXHIBIT_NUMBER.test(before))
    return false;
  if (/(?:^|\s)\(?\w{1,4}\)$/.test(tail) && readMarker(before)) return false;
  if (isOnlyMarker(before) || (!stopped && LINKING_WORDS.has(lastWord.toLowerCase()) && lastWord !== 'A')) return false;
  if (short && EXHIBIT_NUMBER.test(before)) return /^\p{Lu}/u.test(after) && !/^TO\b/.test(after);
  if (/^\p{Lu}{4}/u.test(after) && ATTACHMENT.test(after)) return !isUpperCase(tail) && stopped;
  const heading = short && isHeading(withoutMarker(before));
  if (stopped) return !heading && (/^[•●]/.test(after) || (/^["“]/.test(after) && DEFINES.test(after)));
  if (
    !heading ||
    !(isUpperCase(tail) || readMarker(before) || ATTACHMENT.test(before) || NAMES_INSTRUMENT.test(lastWord))
  )
    return false;
  const [word = ''] = /^\p{L}*/u.exec(after)!;
  const opener = word === 'THIS' || (SENTENCE_OPENERS.has(word) && word.length > 1);
  return opener && !isHeading(after) && /\p{Ll}/u.test(after);
}
