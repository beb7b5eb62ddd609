import type { SentenceFeatures } from '../../../inference/loadCategoryModel';
import { DIMENSIONS, vectorAt, type Vectors } from '../../../inference/vectors';
import { hashesOf, stemsOf, withPairs } from '../wordFeatures';
import type { Candidate } from './candidatesOf';

/** The vectors of a contract's operative sentences, and each sentence's row among them. */
export interface Embedded {
  rows: readonly (number | null)[];
  vectors: Vectors;
}

const MOST_CHARACTERS = 4000;
const NO_VECTOR = new Int8Array(DIMENSIONS);

export function sentenceFeatures(candidate: Candidate, { rows, vectors }: Embedded): SentenceFeatures {
  const stems = stemsOf(candidate.words.slice(0, MOST_CHARACTERS));
  const [nearest = '', ...above] = candidate.headings;
  const row = rows[candidate.index] ?? null;
  return {
    words: hashesOf([`length ${Math.round(2 * Math.log2(1 + stems.length))}`, ...withPairs(stems)]),
    setting: hashesOf([
      `class ${candidate.class}`,
      ...withPairs(stemsOf(nearest)).map((each) => `heading ${each}`),
      ...candidate.headings.flatMap(stemsOf).map((each) => `under ${each}`),
      ...stemsOf(candidate.leadIn).map((each) => `lead ${each}`),
      `above ${above.length}`,
    ]),
    vector: row === null ? NO_VECTOR : vectorAt(vectors, row),
  };
}
