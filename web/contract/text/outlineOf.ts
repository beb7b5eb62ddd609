import sortBy from 'lodash/sortBy';
import sortedLastIndexBy from 'lodash/sortedLastIndexBy';
import { said } from '../../parts/words';
import { holds, wordsOf, type Range, type Reading } from './Reading';

export interface Entry extends Range {
  number: string | null;
  heading: string;
  /** Its first paragraph. */
  opening: Range;
  parent: Entry | undefined;
  depth: number;
}

const OPENING_WORDS = 60;

/** The parts, the outermost clauses, and the clauses within them that have a heading. In reading order. */
export function outlineOf(reading: Reading): Entry[] {
  const { parts, clauses, lines } = reading;
  // A schedule is a clause too, and the body is its clauses.
  const others = parts.filter((part) => !clauses.some(({ start }) => holds(part, start)));
  const named = others.map((part) => ({ ...part, heading: part.heading ?? said(part.kind) }));
  const entries: Entry[] = [];
  for (const { start, end, number, heading } of sortBy([...named, ...clauses], 'start')) {
    let parent = entries.at(-1);
    while (parent && !holds(parent, start)) parent = parent.parent;
    if (parent && !heading) continue;
    const line = lines[sortedLastIndexBy<{ start: number }>(lines, { start }, 'start') - 1];
    const words = wordsOf(reading, { start, end: Math.min(end, start + OPENING_WORDS) });
    entries.push({
      start,
      end,
      number,
      heading:
        heading ??
        (number && words.toLowerCase().startsWith(number.toLowerCase())
          ? words.slice(number.length).replace(/^\W+/, '')
          : words),
      opening: { start, end: Math.min(end, line && line.end > start ? line.end : end) },
      parent,
      depth: parent ? parent.depth + 1 : 0,
    });
  }
  return entries;
}
