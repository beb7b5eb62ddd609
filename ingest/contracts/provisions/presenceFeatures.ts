import { CATEGORY_NAMES } from '../../../graph/categoryNames';

const BEST = 4;
const FLOOR = -9;

/** The log odds of each sentence for every category: from the sentence alone, and in context where it was looked at again. */
export interface Scores {
  alone: readonly Float32Array[];
  inContext: readonly Float32Array[];
}

/** How a whole contract stands in one category: its best sentences, how many are expected, and its length. */
export function presenceFeatures({ alone, inContext }: Scores, category: number): [string, number][] {
  const described = (name: string, all: readonly Float32Array[]): [string, number][] => {
    const scores = all.flatMap((each) => (each[category]! > FLOOR ? each[category]! : [])).sort((a, b) => b - a);
    const expected = scores.reduce((sum, score) => sum + 1 / (1 + Math.exp(-score)), 1e-3);
    return [
      ...Array.from({ length: BEST }, (_, i): [string, number] => [`${name} ${i + 1}`, scores[i] ?? FLOOR]),
      [`${name} expected`, Math.log(expected)],
    ];
  };
  const own = [...described('alone', alone), ...described('context', inContext)];
  const name = CATEGORY_NAMES[category]!;
  return [...own, ['length', Math.log1p(alone.length)], [name, 1], [`${name} best`, own[0]![1]]];
}
