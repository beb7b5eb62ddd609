import { stem } from 'porter2';
import { fnv1a } from '../../../inference/hashedFeatures';
import type { SentenceFeatures } from '../../../inference/loadCategoryModel';
import { DIMENSIONS, vectorAt, type Vectors } from '../../../inference/vectors';
import type { Candidate } from './candidatesOf';

/** The vectors of a contract's operative sentences, and each sentence's row among them. */
export interface Embedded {
  rows: readonly (number | null)[];
  vectors: Vectors;
}

const BUCKETS = 2 ** 20;
const MOST_CHARACTERS = 4000;
const NO_VECTOR = new Int8Array(DIMENSIONS);

export function sentenceFeatures(candidate: Candidate, { rows, vectors }: Embedded): SentenceFeatures {
  const stems = stemsOf(candidate.words);
  const [nearest = '', ...above] = candidate.headings;
  const row = rows[candidate.index] ?? null;
  return {
    words: bucketsOf([`length ${Math.round(2 * Math.log2(1 + stems.length))}`, ...withPairs(stems)]),
    setting: bucketsOf([
      `class ${candidate.class}`,
      ...withPairs(stemsOf(nearest)).map((each) => `heading ${each}`),
      ...candidate.headings.flatMap(stemsOf).map((each) => `under ${each}`),
      ...stemsOf(candidate.leadIn).map((each) => `lead ${each}`),
      `above ${above.length}`,
    ]),
    vector: row === null ? NO_VECTOR : vectorAt(vectors, row),
  };
}

/** All numbers are one word, and so are all redactions. */
function stemsOf(text: string): string[] {
  const words =
    text
      .slice(0, MOST_CHARACTERS)
      .toLowerCase()
      .match(/\p{L}{1,30}|\d[\d,.]*|[$€£%]|\[/gu) ?? [];
  return words.map((word) => (/^\d/.test(word) ? '0' : stem(word)));
}

function withPairs(words: string[]): string[] {
  return [...words, ...words.slice(1).map((word, i) => `${words[i]} ${word}`)];
}

function bucketsOf(features: string[]): number[] {
  return [...new Set(features.map((feature) => fnv1a(feature) % BUCKETS))];
}
