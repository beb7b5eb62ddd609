import type { SentenceFeatures } from '../../../inference/loadCategoryModel';
import { DIMENSIONS, vectorAt } from '../../../inference/vectors';
import type { Embedded } from '../embedSentences';
import { hashesOf, stemsOf, withPairs, wordFeatures } from '../wordFeatures';
import type { Candidate } from './candidatesOf';

const NO_VECTOR = new Int8Array(DIMENSIONS);

export function sentenceFeatures(candidate: Candidate, { rows, vectors }: Embedded): SentenceFeatures {
  const [nearest = '', ...above] = candidate.headings;
  const row = rows[candidate.index] ?? null;
  return {
    words: wordFeatures(candidate.words),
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
