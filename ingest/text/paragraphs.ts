import { continues } from './continues';
import { linesOf, type Line } from './lines';
import { passage, type Passage } from './Range';
import { wrappingOf } from './wrapping';

/** Undoes hard wrapping: each result is a paragraph, heading or list item. `parted` overrules a join. */
export function splitParagraphs(text: string, parted?: (line: Line, next: Line) => boolean): Passage[] {
  const lines = linesOf(text);
  const wrapping = wrappingOf(lines);
  const paragraphs: Passage[] = [];
  let start = lines[0]?.start ?? 0;
  lines.forEach((line, i) => {
    const next = lines[i + 1];
    const soFar = passage(text, start, line.end);
    if (next && !parted?.(line, next) && continues(soFar.text, line, next, wrapping)) return;
    paragraphs.push(soFar);
    start = next?.start ?? 0;
  });
  return paragraphs;
}

/** Whether a paragraph that a page break has cut goes on in the next. */
export function resumes(paragraph: string, next: Passage): boolean {
  const below: Line = { ...next, indent: 0, blanks: 1, after: 'page' };
  return continues(paragraph, { text: paragraph, indent: 0 }, below, { width: undefined, runIn: false, ragged: false });
}
