import sortedLastIndex from 'lodash/sortedLastIndex';

/** A part of a document's text, in UTF-16 units, end exclusive. */
export interface Range {
  start: number;
  end: number;
}

export interface Passage extends Range {
  text: string;
}

export function passage(text: string, start: number, end: number): Passage {
  return { start, end, text: text.slice(start, end) };
}

export function overlap(a: Range, b: Range): boolean {
  return a.start < b.end && b.start < a.end;
}

export function oneLine(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
}

/** Finds the one that holds an offset, among ranges that are in order and do not overlap. */
export function finderOf<R extends Range>(ranges: readonly R[]): (offset: number) => R | undefined {
  const starts = ranges.map(({ start }) => start);
  return (offset) => {
    const range = ranges[sortedLastIndex(starts, offset) - 1];
    return range && offset < range.end ? range : undefined;
  };
}
