import type { Reading } from '../../ingest/read/Reading';

/** A reading's paragraphs, each after its role if it has one, as in "heading: Term". */
export function paragraphsOf({ text, layout }: Reading): string[] {
  const roles = new Map(layout?.blocks.map(({ start, role }) => [start, `${role}: `]));
  return [...text.matchAll(/.+(?:\n.+)*/g)].map(({ 0: words, index }) => (roles.get(index) ?? '') + words);
}
