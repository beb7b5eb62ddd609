import sortBy from 'lodash/sortBy';
import sortedIndex from 'lodash/sortedIndex';
import { LineClass as C } from '../../../graph/vocabulary';
import type { Review } from '../Review';
import { markup, type Markup } from './markup';
import { marksOf, type Mark } from './marksOf';

const HEADINGS = [
  C.CLAUSE_HEADING,
  C.HEADING,
  C.SCHEDULE_HEADING,
  C.CONTENTS_HEADING,
  C.PARTIES_HEADING,
  C.RECITALS_HEADING,
];
const DEEPEST = 4;

/** The whole contract, a paragraph to a row, with each note beside the paragraph in which its mark ends. */
export function markedText(review: Review): Markup {
  const lines = review.lines.filter(({ start, end }) => /\S/.test(review.text.slice(start, end)));
  const ends = lines.map(({ end }) => end);
  const marksIn = lines.map((): Mark[] => []);
  for (const mark of sortBy(marksOf(review), 'start')) {
    const last = Math.min(sortedIndex(ends, mark.end), lines.length - 1);
    for (let i = sortedIndex(ends, mark.start + 1); i < last; i++)
      if (lines[i]!.class !== C.NOISE) marksIn[i]!.push({ ...mark, note: undefined });
    marksIn[last]!.push(mark);
  }

  const rows = lines.map((line, i) => {
    const marks = marksIn[i]!;
    const role =
      line.class === C.TITLE
        ? 'title'
        : HEADINGS.includes(line.class)
          ? 'heading'
          : line.class === C.NOISE
            ? 'noise'
            : 'text';
    const notes = marks.map(
      ({ kind, note }) =>
        note && markup`<div class="note ${kind}" id="${note.id}"><b>${note.label}</b>${note.body}</div>`,
    );
    const depth = Math.max(0, Math.min(line.depth, DEEPEST) - 1);
    return markup`<div class="row"><p class="${role} depth-${depth}">${highlighted(review.text, line, marks)}</p>${
      notes.some(Boolean) && markup`<div class="notes">${notes}</div>`
    }</div>\n`;
  });
  return markup`${rows}`;
}

function highlighted(text: string, line: Review['lines'][number], marks: Mark[]): (Markup | string)[] {
  const inside = marks.flatMap(({ start, end }) => [start, end]).filter((at) => at > line.start && at < line.end);
  const cuts = [...new Set([line.start, ...inside, line.end])].sort((a, b) => a - b);
  return cuts.slice(1).map((end, i) => {
    const start = cuts[i]!;
    const words = text
      .slice(start, end)
      .replace(i === 0 ? /^#{1,6} |\*\*(?=\p{L})|(?<=[\p{L}.:])\*\*/gu : /\*\*(?=\p{L})|(?<=[\p{L}.:])\*\*/gu, '');
    const kinds = new Set(marks.filter((mark) => mark.start <= start && end <= mark.end).map(({ kind }) => kind));
    return kinds.size > 0 ? markup`<mark class="${[...kinds].join(' ')}">${words}</mark>` : words;
  });
}
