import { vectorAt, type Vectors } from '../../../inference/vectors';
import type { ContractReading } from '../readContract';
import { wordFeatures } from '../wordFeatures';

/** An operative sentence, as the small models read it. */
export interface Operative {
  /** Its place among the contract's sentences. */
  index: number;
  masked: string;
  words: number[];
  vector: Vectors;
}

export function operativeOf(sentences: ContractReading['sentences'], vectors: Vectors): Operative[] {
  return sentences
    .flatMap(({ masked }, index) => (masked === null ? [] : { index, masked }))
    .map((each, row) => ({ ...each, words: wordFeatures(each.masked), vector: vectorAt(vectors, row) }));
}
