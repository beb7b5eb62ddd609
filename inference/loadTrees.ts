import { readFileSync } from 'node:fs';

/** A leaf's value, or a feature's name, a threshold, and the trees for values up to it and above it. */
type Tree = number | [feature: string, threshold: number, low: Tree, high: Tree];

/** Boosted decision trees over named features. They give a chance from 0 to 1. */
export function loadTrees(path: string, names: readonly string[]): (features: ArrayLike<number>) => number {
  const { baseline, trees } = JSON.parse(readFileSync(path, 'utf8')) as { baseline: number; trees: Tree[] };
  // Flat, with a node's low branch right after it. A leaf has no feature.
  const [feature, value, high]: [number[], number[], number[]] = [[], [], []];
  function add(tree: Tree): number {
    const node = feature.push(typeof tree === 'number' ? -1 : names.indexOf(tree[0])) - 1;
    value.push(typeof tree === 'number' ? tree : tree[1]);
    high.push(0);
    if (typeof tree === 'number') return node;
    if (feature[node] === -1) throw new Error(`${path} needs the feature "${tree[0]}". Train it again.`);
    add(tree[2]);
    high[node] = add(tree[3]);
    return node;
  }
  const roots = trees.map(add);
  return (features) => {
    let sum = baseline;
    for (let node of roots) {
      while (feature[node]! >= 0) node = features[feature[node]!]! <= value[node]! ? node + 1 : high[node]!;
      sum += value[node]!;
    }
    return 1 / (1 + Math.exp(-sum));
  };
}
