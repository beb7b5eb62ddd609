import sortBy from 'lodash/sortBy';
import sortedLastIndex from 'lodash/sortedLastIndex';
import { holds, type Range } from './Reading';

export interface Piece<Mark> extends Range {
  marks: Mark[];
}

/** Cuts a range wherever a mark starts or ends, so that each piece lies wholly inside or outside each mark. */
export function piecesOf<Mark extends Range>(range: Range, marks: readonly Mark[]): Piece<Mark>[] {
  const inside = marks.flatMap(({ start, end }) => [start, end]).filter((at) => holds(range, at));
  const cuts = sortBy([...new Set([range.start, ...inside, range.end])]);
  return cuts
    .slice(1)
    .map((end, i) => ({ start: cuts[i]!, end, marks: marks.filter((mark) => holds(mark, cuts[i]!)) }));
}

/** For each of some ranges, which follow one another, the marks that reach into it. */
export function marksIn<Mark extends Range>(ranges: readonly Range[], marks: readonly Mark[]): Mark[][] {
  const ends = ranges.map(({ end }) => end);
  const found = ranges.map((): Mark[] => []);
  for (const mark of marks.filter(({ start, end }) => start < end))
    for (let i = sortedLastIndex(ends, mark.start); i < ranges.length && ranges[i]!.start < mark.end; i++)
      found[i]!.push(mark);
  return found;
}
