import { linesOf, type Line } from './lines';
import { isOnlyMarker, readMarker, withoutMarker } from './marker';
import { passage, type Passage } from './Range';
import { isHeading, isUpperCase, LINKING_WORDS, SENTENCE_OPENERS } from './wording';

const CLOSED = /(?:[.:;!?]["”’')\]*_]*|\]|[;,]\s*(?:and|or|and\/or)|^(?:and|or))$/;
const REFERENCE = /(?:\b(?:sub)?(?:section|paragraph|clause|article|exhibit|schedule|rule|item)s?|\bSec\.|\bNo\.|§)$/i;
const BULLET = /^(?:[•·▪●|]|[-*+]\s)/;
const MARKDOWN_HEADING = /^#{1,6}\s/;
const WIDEST_WRAP = 130;
const FULL_LINE = 55;

/** Undoes hard wrapping: each result is a paragraph, heading or list item. */
export function splitParagraphs(text: string): Passage[] {
  const lines = linesOf(text);
  const lengths = lines.map((line) => line.text.length).sort((a, b) => a - b);
  const width = lengths[Math.floor(lengths.length * 0.9)] ?? 0;
  const paragraphs: Passage[] = [];
  let start = lines[0]?.start ?? 0;
  lines.forEach((line, i) => {
    const next = lines[i + 1];
    const soFar = passage(text, start, line.end);
    if (next && continues(soFar.text, line, next, width)) return;
    paragraphs.push(soFar);
    start = next?.start ?? 0;
  });
  return paragraphs;
}

function continues(paragraph: string, line: Line, next: Line, width: number): boolean {
  if (MARKDOWN_HEADING.test(line.text) || MARKDOWN_HEADING.test(next.text) || BULLET.test(next.text)) return false;
  const marker = readMarker(next.text);
  if (isOnlyMarker(paragraph)) return !marker;
  const adjacent = next.after === 'newline';
  const tail = paragraph.slice(-40);
  const heading = paragraph.length < 200 && isHeading(withoutMarker(paragraph));
  if (REFERENCE.test(tail) && !heading && next.after !== 'blank') return true;

  const lowerCase = !marker && /^\p{Ll}/u.test(next.text) && !/^(?:and|or|between)$/.test(next.text);
  const firstWord = /^\S*/.exec(next.text)?.[0] ?? '';
  if (CLOSED.test(tail)) {
    if (!adjacent || marker || next.indent > line.indent) return adjacent && lowerCase;
    const wrapped = width >= FULL_LINE && width <= WIDEST_WRAP && line.text.length + firstWord.length >= width * 0.9;
    return wrapped || /^[\p{Ll}(]/u.test(next.text);
  }

  const lastWord = /\S*$/.exec(tail)?.[0] ?? '';
  const dangling = tail.endsWith(',') || (lastWord !== 'A' && LINKING_WORDS.has(lastWord.toLowerCase()));
  if (marker) return adjacent && !heading && (dangling || (marker.form === 'bracket' && line.text.length > 30));
  if (!adjacent) {
    if (heading) return dangling && !tail.endsWith(',') && paragraph.includes(' ') && isHeading(next.text);
    const resumes = dangling ? !/^(?:WHEREAS|NOW)/.test(firstWord) : next.after === 'page' && !isHeading(next.text);
    return paragraph.length > 40 && (lowerCase || resumes);
  }
  if (lowerCase || dangling || /^[(,]/.test(next.text)) return true;
  if (SENTENCE_OPENERS.has(firstWord)) return !heading && paragraph !== line.text;
  return !heading || headingGoesOn(paragraph, line, next);
}

/** What looks like a heading may be its first word only, or a full line of a paragraph in capitals. */
function headingGoesOn(heading: string, line: Line, next: Line): boolean {
  if (isUpperCase(heading) !== isUpperCase(next.text.split(/[.:]/, 1).join())) return false;
  const oneWord = !/\s/.test(withoutMarker(heading));
  return line.text.length >= FULL_LINE || (oneWord && isHeading(next.text.split(/[.:]/, 1).join()));
}
