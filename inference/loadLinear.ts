import { readFileSync } from 'node:fs';

/** A chance for each label, from the values of named features. Features that it does not know weigh nothing. */
export type Linear<L extends string> = (features: Iterable<readonly [string, number]>) => Record<L, number>;

/** One logistic model a label. The file has each label's weights by feature, with its bias under "". */
export function loadLinear<L extends string>(path: string): Linear<L> {
  const models = Object.entries(JSON.parse(readFileSync(path, 'utf8')) as Record<L, Record<string, number>>);
  const byFeature = new Map<string, [label: number, weight: number][]>();
  models.forEach(([, weights], label) => {
    for (const [feature, weight] of Object.entries(weights as Record<string, number>))
      byFeature.set(feature, [...(byFeature.get(feature) ?? []), [label, weight]]);
  });
  return (features) => {
    const sums = new Float64Array(models.length);
    for (const [feature, value] of [['', 1] as const, ...features])
      for (const [label, weight] of byFeature.get(feature) ?? []) sums[label]! += weight * value;
    return Object.fromEntries(models.map(([label], i) => [label, 1 / (1 + Math.exp(-sums[i]!))])) as Record<L, number>;
  };
}
