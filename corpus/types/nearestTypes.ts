import groupBy from 'lodash/groupBy';
import { TypeSource } from '../../graph/vocabulary';
import type { Similarity } from '../../inference/loadSimilarity';
import { concatenate, type Vectors } from '../../inference/vectors';
import type { Typed } from './retyping';

export interface Profiled {
  contractType: string | null;
  detectedType: string | null;
  profile: Vectors;
}

/** A logistic curve of how often a match is right, fitted to its cosine. */
const CURVE = { even: 0.8, slope: 30 };
const LEAST_CONFIDENCE = 0.65;

/** For each contract, the type of the example that it is most like, if it is enough like one. */
export async function nearestTypes(
  contracts: readonly Profiled[],
  examples: readonly Profiled[],
  similarity: Similarity,
): Promise<(Typed | undefined)[]> {
  if (examples.length === 0) return [];
  const groups = Object.values(groupBy(examples, (each) => `${each.contractType} ${each.detectedType}`));
  const profiles = (some: readonly Profiled[]): Vectors => concatenate(some.map(({ profile }) => profile));
  const cosines = await similarity.bestMatches(profiles(contracts), groups.map(profiles));
  return contracts.map(({ detectedType }, i) => {
    let best: Typed | undefined;
    groups.forEach(([example], g) => {
      // The classifier's word that two are of different types outweighs a likeness.
      if (detectedType && example!.detectedType && detectedType !== example!.detectedType) return;
      const typeConfidence = 1 / (1 + Math.exp(CURVE.slope * (CURVE.even - cosines[i * groups.length + g]!)));
      if (typeConfidence > (best?.typeConfidence ?? LEAST_CONFIDENCE))
        best = { contractType: example!.contractType, typeSource: TypeSource.MATCHED, typeConfidence };
    });
    return best?.contractType === detectedType ? undefined : best;
  });
}
