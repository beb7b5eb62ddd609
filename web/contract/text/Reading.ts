import type { DraftReviewQuery } from '../../api/operations';

export interface Range {
  start: number;
  end: number;
}

type Review = DraftReviewQuery['review'];

/** A contract's text and its shape. A stored contract and a draft both give it. */
export type Reading = Pick<Review, 'text' | 'lines' | 'parts' | 'clauses'>;

/** What its words point to. */
export type Wording = Pick<Review, 'definitions' | 'crossReferences'>;

export function holds({ start, end }: Range, offset: number): boolean {
  return start <= offset && offset < end;
}

export function overlap(a: Range, b: Range): boolean {
  return a.start < b.end && b.start < a.end;
}

export function wordsOf({ text }: Reading, { start, end }: Range): string {
  return text.slice(start, end).replace(/\s+/g, ' ').trim();
}

interface Place {
  citation: string | null;
  heading: string | null;
  page: number | null;
}

/** Where a lawyer would look for a passage. */
export function placeOf({ clauses, lines }: Reading, range: Range): Place {
  const around = clauses.filter((clause) => holds(clause, range.end - 1));
  return {
    citation: around.findLast(({ citation }) => citation)?.citation ?? null,
    heading: around.findLast(({ heading }) => heading)?.heading ?? null,
    page: lines.findLast(({ start }) => start <= range.start)?.page ?? null,
  };
}
