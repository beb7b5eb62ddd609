import capitalize from 'lodash/capitalize';
import type { Line } from './lines';
import { isOnlyMarker, readItem, readMarker, withoutMarker, type Marker } from './marker';
import { follows } from './ordinals';
import {
  ATTACHMENT,
  DUTY,
  ENDS_IN_REFERENCE,
  FIELD,
  isHeading,
  isUpperCase,
  LINKING_WORDS,
  SENTENCE_OPENERS,
} from './wording';
import { FULL_LINE, type Wrapping } from './wrapping';

const CLOSED = /(?:[.:;!?]["”’')\]*_]*|\]|[;,]\s*(?:and|or|and\/or)|^(?:and|or)|(?:\.\.\s?|\s{3})\d{1,3})$/;
const ABBREVIATED = /\b(?:U\.S|U\.S\.C|Reg|Treas|Mr|Mrs|Ms|Dr|No)\.$/;
const UNCLOSED = /(?:\([^()]*|“[^“”]*|^(?:This|THIS|IN WITNESS|WHEREAS)\b[^]*)$/;
const BULLET = /^(?:[•·▪●◦|]|[-*+o]\s)/;
const MARKDOWN_HEADING = /^#{1,6}\s/;
const NEW_THOUGHT = /^(?:WHEREAS|NOW,? THEREFORE|IN WITNESS|If to\b|With (?:a )?cop(?:y|ies) to)/;

/** A line break, and what stands on each side of it. */
interface Break extends Wrapping {
  paragraph: string;
  line: string;
  next: Line;
  /** The paragraph so far reads as a heading. */
  heading: boolean;
  firstWord: string;
  lowerCase: boolean;
}

/** Whether the next line is more of the paragraph that ends, so far, with this line. */
export function continues(
  paragraph: string,
  { text: line, indent }: Pick<Line, 'text' | 'indent'>,
  next: Line,
  wrapping: Wrapping,
): boolean {
  if (MARKDOWN_HEADING.test(line) || MARKDOWN_HEADING.test(next.text) || BULLET.test(next.text)) return false;
  const adjacent = next.after === 'newline';
  const tail = paragraph.slice(-40);
  const closed = CLOSED.test(tail) && !(adjacent && ABBREVIATED.test(tail));
  const heading = paragraph.length < 200 && isHeading(withoutMarker(paragraph));
  const marker = closed || heading ? readItem(next.text) : readMarker(next.text);
  if (isOnlyMarker(paragraph)) return !marker && (readMarker(paragraph)?.form !== 'article' || isHeading(next.text));
  if (/^[•·▪●◦o]$/.test(paragraph)) return true;
  if (/^\d\d?$/.test(paragraph) && !marker && next.blanks < 3 && isHeading(next.text) && !ATTACHMENT.test(next.text))
    return true;
  const cited =
    ENDS_IN_REFERENCE.test(tail) && (!heading || (!/\s/.test(withoutMarker(paragraph)) && /^[\dIVX(]/.test(next.text)));
  if (cited && next.after !== 'blank') return true;
  if (FIELD.test(next.text) || NEW_THOUGHT.test(next.text)) return false;
  if (marker && adjacent && !tail.endsWith('.') && continuesList(paragraph, marker)) return true;

  const lowerCase = !marker && /^\p{Ll}/u.test(next.text) && !/^(?:(?:by and )?between|and|or):?$/.test(next.text);
  const at = { ...wrapping, paragraph, line, next, heading, lowerCase, firstWord: /^\S*/.exec(next.text)![0] };
  if (closed) return adjacent && (marker || next.indent > indent ? lowerCase : afterStop(at));

  const lastWord = /\S*$/.exec(tail)![0];
  const dangling = tail.endsWith(',') || (lastWord !== 'A' && LINKING_WORDS.has(lastWord.toLowerCase()));
  if (marker) return adjacent && !heading && (dangling || (marker.form === 'bracket' && line.length > 30));
  return adjacent ? inMidSentence(at, dangling) : acrossGap(at, dangling);
}

function afterStop({ paragraph, line, next, heading, firstWord, width, runIn, ragged }: Break): boolean {
  if (heading && runIn && (ragged || !width) && line.endsWith('.') && readMarker(paragraph))
    return !isHeading(next.text);
  const wrapped = width !== undefined && line.length + firstWord.length >= width * 0.9;
  return (wrapped && !/\d$/.test(line) && !/^["“]/.test(next.text)) || /^[\p{Ll}(]/u.test(next.text);
}

function acrossGap({ paragraph, line, next, heading, lowerCase }: Break, dangling: boolean): boolean {
  if (heading) return dangling && !line.endsWith(',') && paragraph.includes(' ') && isHeading(next.text);
  return paragraph.length > 40 && (lowerCase || dangling || (next.after === 'page' && !isHeading(next.text)));
}

function inMidSentence(at: Break, dangling: boolean): boolean {
  const { paragraph, line, next, heading, lowerCase, firstWord, width, runIn, ragged } = at;
  if (/^(?:dear|sincerely|very truly|yours)\b.{0,50},$/i.test(line)) return false;
  if (lowerCase || dangling || /^[(,]/.test(next.text) || UNCLOSED.test(paragraph.slice(-80))) return true;
  if ((FIELD.test(line) && line.length < FULL_LINE) || ATTACHMENT.exec(next.text)?.[0] === next.text) return false;
  if (paragraph === line && line.length + next.text.length < FULL_LINE && !readMarker(line) && isHeading(next.text))
    return false;
  const full = width !== undefined && line.length + firstWord.length >= width * 0.85 && !/\s{4}|\t/.test(line);
  // After "16.2 Severability. Provided" the text has begun, and "Party / A" is one name.
  if (heading && readMarker(paragraph) && (/\p{L}{3}\.\s+\S/u.test(withoutMarker(paragraph)) || /\bParty$/.test(line)))
    return true;
  if (SENTENCE_OPENERS.has(firstWord)) return !heading && (paragraph !== line || full);
  const runsOn = next.text.length > FULL_LINE && !isHeading(next.text) && !/^THIS\b/.test(next.text);
  const setOff = heading && readMarker(line) && isUpperCase(withoutMarker(line)) && !isUpperCase(firstWord);
  if (full || (ragged && runsOn && !setOff && !ATTACHMENT.test(line))) return true;
  if (heading || ATTACHMENT.test(line)) return headingGoesOn(paragraph, line, next.text, runIn);
  return width === undefined || ragged || line.length > width / 2;
}

/** "(ii)" that only wrapping has put at the start of a line: its "(i)" stands in the middle of one. */
function continuesList(paragraph: string, { form, label }: Marker): boolean {
  if (form !== 'bracket') return false;
  const own = readMarker(paragraph);
  const items = paragraph.slice(Math.max((own?.length ?? 0) + 1, paragraph.length - 1500));
  const inline = Array.from(items.matchAll(/[\p{Ll},;:]\s+\((\w{1,5})\)\s/gu), (match) => match[1]!);
  return inline.some((item) => follows(label, item)) && !(own && follows(label, own.label));
}

/** What looks like a heading may be its first word only, or a full line of a paragraph in capitals. */
function headingGoesOn(heading: string, line: string, next: string, runIn: boolean): boolean {
  const [rest = ''] = next.slice(0, 200).split(/[.:]/, 1);
  if (isUpperCase(heading) !== isUpperCase(rest)) return false;
  if (line.length >= FULL_LINE && !/\s{3}|\t/.test(line)) return true;
  if (isUpperCase(next) && DUTY.test(next) && !SENTENCE_OPENERS.has(capitalize(/^\S*/.exec(next)![0]))) return true;
  const cut = readMarker(heading) && (runIn ? next[rest.length] === '.' : !/\s/.test(withoutMarker(heading)));
  return Boolean(cut) && isHeading(rest);
}
