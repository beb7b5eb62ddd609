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
  const widestMove = Math.max(...transitions.flat()) - Math.min(...transitions.flat());

  return (items) => {
    const steps: Uint8Array[] = [];
    let best = new Float64Array(labels.length);
    for (const item of items) {
      const scores = new Float64Array(labels.length);
      const cameFrom = new Uint8Array(labels.length);
      if (steps.length > 0) scores.fill(-Infinity);
      // A label further behind than any move can make up leads nowhere.
      const hopeless = steps.length > 0 ? Math.max(...best) - widestMove : Infinity;
      transitions.forEach((moves, from) => {
        if (best[from]! < hopeless) return;
        for (let to = 0; to < moves.length; to++) {
          const score = best[from]! + moves[to]!;
          if (score <= scores[to]!) continue;
          scores[to] = score;
          cameFrom[to] = from;
        }
      });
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
