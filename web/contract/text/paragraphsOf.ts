import sortBy from 'lodash/sortBy';
import sortedLastIndex from 'lodash/sortedLastIndex';
import type { LineClass } from '../../api/operations';
import type { Range, Reading } from './Reading';

export interface Paragraph extends Range {
  /** UNREAD for what no line holds, such as front matter or a passage in another language. */
  class: LineClass | 'UNREAD';
  /** How many clauses it lies in. */
  depth: number;
  /** Set on the first paragraph that starts on a page. */
  page: number | null;
}

/** They hold every character of the text once. White space goes with the paragraph before it. */
export function paragraphsOf({ text, lines, clauses }: Omit<Reading, 'parts'>): Paragraph[] {
  const starts = clauses.map(({ start }) => start);
  const ends = sortBy(clauses.map(({ end }) => end));
  const paragraphs: Paragraph[] = [];
  let lastPage: number | null = null;
  let reached = 0;

  function add(end: number, name: Paragraph['class'], page: number | null): void {
    const last = paragraphs.at(-1);
    if (/\S/.test(text.slice(reached, end))) {
      const depth = sortedLastIndex(starts, end - 1) - sortedLastIndex(ends, end - 1);
      paragraphs.push({ start: last?.end ?? 0, end, class: name, depth, page: page === lastPage ? null : page });
      lastPage = page;
    } else if (last) last.end = end;
    reached = end;
  }

  for (const line of lines) {
    add(line.start, 'UNREAD', lastPage);
    add(line.end, line.class, line.page);
  }
  add(text.length, 'UNREAD', lastPage);
  return paragraphs;
}
