import type { Choice, Wording } from './Wording';

export type Outlined = Pick<Wording, 'outline' | 'choices'>;

/** How many words before and after a choice make a phrase, longest first. */
export const SHAPES = [
  [3, 3],
  [1, 5],
  [5, 1],
  [2, 2],
  [0, 4],
  [4, 0],
  [1, 2],
  [2, 1],
  [0, 3],
  [3, 0],
  [1, 1],
  [0, 2],
  [2, 0],
] as const;

export function mixed(hash: number, next: number): number {
  const product = Math.imul(hash ^ next, 0x9e3779b1);
  return Math.imul(product ^ (product >>> 15), 0x85ebca6b) ^ (hash >>> 13);
}

/** The hash of a run of words. It ignores whether they are plain, and takes the sentence's edge for a word. */
export function runKey(outline: ArrayLike<number>, from: number, to: number, seed = 0): number {
  let hash = seed;
  for (let i = from; i < to; i++) hash = mixed(hash, (outline[i] ?? 0) >> 1);
  return hash;
}

/** A key for each shape. One that would reach further than the sentence's edge has none. */
export function phraseKeys({ outline }: Outlined, { axis, at }: Choice): (number | null)[] {
  return SHAPES.map(([before, after]) =>
    at - before < -1 || at + after > outline.length
      ? null
      : runKey(outline, at - before, at + after + 1, 64 + 8 * before + axis),
  );
}

/** The keys of a sentence's plain words, and of the pairs of them that stand together. */
export function wordKeys({ outline }: Outlined): { words: number[]; pairs: number[] } {
  const [words, pairs]: [number[], number[]] = [[], []];
  for (let i = 0; i < outline.length; i++) {
    if (!(outline[i]! & 1)) continue;
    words.push(runKey(outline, i, i + 1));
    if (i > 0 && outline[i - 1]! & 1) pairs.push(runKey(outline, i - 1, i + 1));
  }
  return { words, pairs };
}
