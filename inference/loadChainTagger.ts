import { readFileSync } from 'node:fs';

/** A linear-chain conditional random field with whole-number weights. */
export interface ChainWeights {
  labels: string[];
  /** From each label to each label. */
  transitions: number[][];
  /** For each feature, pairs of a label's index and a weight. */
  features: Record<string, number[]>;
}

/** Gives the likeliest label of each item of a sequence, from each item's features. */
export type TagChain = (items: Iterable<readonly string[]>) => string[];

export function loadChainTagger(path: string): TagChain {
  const { labels, transitions, features } = JSON.parse(readFileSync(path, 'utf8')) as ChainWeights;
  const weightsOf = new Map(Object.entries(features));
  const into = labels.map((_, to) => Float64Array.from(transitions, (row) => row[to]!));

  return (items) => {
    const steps: Uint8Array[] = [];
    let best = new Float64Array(labels.length);
    for (const item of items) {
      const scores = new Float64Array(labels.length);
      const cameFrom = new Uint8Array(labels.length);
      for (let to = 0; steps.length > 0 && to < labels.length; to++) {
        const moves = into[to]!;
        let highest = -Infinity;
        for (let from = 0; from < moves.length; from++) {
          const score = best[from]! + moves[from]!;
          if (score <= highest) continue;
          highest = score;
          cameFrom[to] = from;
        }
        scores[to] = highest;
      }
      for (const feature of item) {
        const weights = weightsOf.get(feature) ?? [];
        for (let i = 0; i < weights.length; i += 2) scores[weights[i]!]! += weights[i + 1]!;
      }
      steps.push(cameFrom);
      best = scores;
    }

    const path: string[] = [];
    let label = best.indexOf(Math.max(...best));
    for (const cameFrom of steps.reverse()) {
      path.push(labels[label]!);
      label = cameFrom[label]!;
    }
    return path.reverse();
  };
}
