import { linesOf, type Line } from './lines';
import { isOnlyMarker, readItem, readMarker, withoutMarker, type Marker } from './marker';
import { follows } from './ordinals';
import { passage, type Passage } from './Range';
import { ATTACHMENT, ENDS_IN_REFERENCE, FIELD, isHeading, isUpperCase } from './wording';
import { LINKING_WORDS, SENTENCE_OPENERS } from './wording';

const CLOSED = /(?:[.:;!?]["”’')\]*_]*|\]|[;,]\s*(?:and|or|and\/or)|^(?:and|or)|(?:\.\.\s?|\s{3})\d{1,3})$/;
const ABBREVIATED = /\b(?:U\.S|U\.S\.C|Reg|Treas|Mr|Mrs|Ms|Dr|No)\.$/;
const UNCLOSED = /(?:\([^()]*|“[^“”]*|^(?:This|THIS|IN WITNESS|WHEREAS)\b[^]*)$/;
const BULLET = /^(?:[•·▪●◦|]|[-*+o]\s)/;
const MARKDOWN_HEADING = /^#{1,6}\s/;
const NEW_THOUGHT = /^(?:WHEREAS|NOW,? THEREFORE|IN WITNESS|If to\b|With (?:a )?cop(?:y|ies) to)/;
const WIDEST_WRAP = 130;
const FULL_LINE = 55;

/** How a document's lines were broken. */
export interface Wrapping {
  /** The column at which they wrap, if they all wrap at about the same one. */
  width: number | undefined;
  /** Its headings run into their text, so one that ends a line was only wrapped there. */
  runIn: boolean;
  /** Lines break anywhere, as in HTML's source, and only an empty line ends a paragraph. */
  ragged: boolean;
}

export function wrappingOf(lines: readonly Line[]): Wrapping {
  const lengths = lines.map((line) => line.text.length).sort((a, b) => a - b);
  const width = lengths[Math.floor(lengths.length * 0.9)] ?? 0;
  const wrapped = lines.filter((_, i) => lines[i + 1]?.after === 'newline' && /^\p{Ll}/u.test(lines[i + 1]!.text));
  const uneven = wrapped.filter(({ text }) => text.length < width / 2).length > wrapped.length / 12;
  const openings = lines.filter(({ text }, i) => /\.$/.test(lines[i - 1]?.text.slice(-1) ?? '') && readMarker(text));
  const spaced = openings.filter(({ after }) => after !== 'newline').length >= openings.length * 0.75;
  let runIn = 0;
  for (const { text } of lines) {
    const [, heading, rest] = (readMarker(text) && /^([^.]{3,80})\.(\s+\S)?/.exec(withoutMarker(text))) ?? [];
    if (heading && isHeading(heading)) runIn += rest ? 1 : -1;
  }
  const even = width >= FULL_LINE && width <= WIDEST_WRAP;
  return { width: even ? width : undefined, runIn: runIn > 0, ragged: uneven && spaced };
}

/** Undoes hard wrapping: each result is a paragraph, heading or list item. `parted` overrules a join. */
export function splitParagraphs(text: string, parted?: (line: Line, next: Line) => boolean): Passage[] {
  const lines = linesOf(text);
  const wrapping = wrappingOf(lines);
  const paragraphs: Passage[] = [];
  let start = lines[0]?.start ?? 0;
  lines.forEach((line, i) => {
    const next = lines[i + 1];
    const soFar = passage(text, start, line.end);
    if (next && !parted?.(line, next) && continues(soFar.text, line.text, line.indent, next, wrapping)) return;
    paragraphs.push(soFar);
    start = next?.start ?? 0;
  });
  return paragraphs;
}

/** Whether a paragraph that a page break has cut goes on in the next. */
export function resumes(paragraph: string, next: Passage): boolean {
  const below: Line = { ...next, indent: 0, blanks: 1, after: 'page' };
  return continues(paragraph, paragraph, 0, below, { width: undefined, runIn: false, ragged: false });
}

function continues(
  paragraph: string,
  line: string,
  indent: number,
  next: Line,
  { width, runIn, ragged }: Wrapping,
): boolean {
  if (MARKDOWN_HEADING.test(line) || MARKDOWN_HEADING.test(next.text) || BULLET.test(next.text)) return false;
  const adjacent = next.after === 'newline';
  const tail = paragraph.slice(-40);
  const closed = CLOSED.test(tail) && !(adjacent && ABBREVIATED.test(tail));
  const heading = paragraph.length < 200 && isHeading(withoutMarker(paragraph));
  const marker = closed || heading ? readItem(next.text) : readMarker(next.text);
  if (isOnlyMarker(paragraph)) return !marker && (readMarker(paragraph)?.form !== 'article' || isHeading(next.text));
  if (
    /^[•·▪●◦o]$/.test(paragraph) ||
    (/^\d\d?$/.test(paragraph) && !marker && next.blanks < 3 && isHeading(next.text) && !ATTACHMENT.test(next.text))
  )
    return true;
  if (
    ENDS_IN_REFERENCE.test(tail) &&
    (!heading || (!/\s/.test(paragraph) && /^[\dIVX]/.test(next.text))) &&
    next.after !== 'blank'
  )
    return true;
  if (FIELD.test(next.text) || NEW_THOUGHT.test(next.text)) return false;
  if (marker && adjacent && !tail.endsWith('.') && continuesList(paragraph, marker)) return true;

  const lowerCase = !marker && /^\p{Ll}/u.test(next.text) && !/^(?:(?:by and )?between|and|or):?$/.test(next.text);
  const firstWord = /^\S*/.exec(next.text)?.[0] ?? '';
  if (closed) {
    if (!adjacent || marker || next.indent > indent) return adjacent && lowerCase;
    if (heading && runIn && (ragged || !width) && tail.endsWith('.') && readMarker(paragraph))
      return !isHeading(next.text);
    const wrapped = width !== undefined && line.length + firstWord.length >= width * 0.9;
    return (wrapped && !/\d$/.test(tail) && !/^["“]/.test(next.text)) || /^[\p{Ll}(]/u.test(next.text);
  }

  const lastWord = /\S*$/.exec(tail)?.[0] ?? '';
  const dangling = tail.endsWith(',') || (lastWord !== 'A' && LINKING_WORDS.has(lastWord.toLowerCase()));
  if (marker) return adjacent && !heading && (dangling || (marker.form === 'bracket' && line.length > 30));
  if (!adjacent) {
    if (heading) return dangling && !tail.endsWith(',') && paragraph.includes(' ') && isHeading(next.text);
    return paragraph.length > 40 && (lowerCase || dangling || (next.after === 'page' && !isHeading(next.text)));
  }
  if (/^(?:dear|sincerely|very truly|yours)\b.{0,50},$/i.test(line)) return false;
  if (lowerCase || dangling || /^[(,]/.test(next.text) || UNCLOSED.test(paragraph.slice(-80))) return true;
  if ((FIELD.test(line) && line.length < FULL_LINE) || ATTACHMENT.exec(next.text)?.[0] === next.text) return false;
  if (paragraph === line && line.length + next.text.length < FULL_LINE && !readMarker(line) && isHeading(next.text))
    return false;
  const full = width !== undefined && line.length + firstWord.length >= width * 0.85 && !/\s{4}|\t/.test(line);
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
  const cut = readMarker(heading) && (runIn ? next[rest.length] === '.' : !/\s/.test(withoutMarker(heading)));
  return Boolean(cut) && isHeading(rest);
}
