/** The thesis's two baselines, on the same masked sentence vectors as the product's scores. */
import mean from 'lodash/mean';
import range from 'lodash/range';
import sum from 'lodash/sum';
import type { Similarity } from '../../inference/loadSimilarity';
import { concatenate, countOf, vectorAt, type Vectors } from '../../inference/vectors';

const [DAMPING, STEPS] = [0.85, 50];
const NEIGHBOURS = 20;
const SAMPLE = 2000;

async function cosinesAmong(similarity: Similarity, vectors: Vectors): Promise<Float32Array[]> {
  const rows = range(countOf(vectors));
  const cosines = await similarity.bestMatches(
    vectors,
    rows.map((row) => vectorAt(vectors, row)),
  );
  return rows.map((row) => cosines.subarray(row * rows.length, (row + 1) * rows.length).fill(0, row, row + 1));
}

/** PageRank over a contract's own sentences, linked by their cosines. */
export async function textRank(similarity: Similarity, vectors: Vectors): Promise<number[]> {
  const links = await cosinesAmong(similarity, vectors);
  const totals = links.map((row) => sum(row) || 1);
  let ranks = links.map(() => 1);
  for (let step = 0; step < STEPS; step++) {
    const before = ranks;
    ranks = links.map(
      (row) => 1 - DAMPING + DAMPING * row.reduce((all, link, j) => all + (link * before[j]!) / totals[j]!, 0),
    );
  }
  return ranks;
}

/** The Local Outlier Factor of a contract's sentences, among its own and an even sample of its peers'. */
export async function outlierFactors(similarity: Similarity, vectors: Vectors, peers: Vectors): Promise<number[]> {
  const sample = range(0, countOf(peers), Math.ceil(countOf(peers) / SAMPLE)).map((row) => vectorAt(peers, row));
  const cosines = await cosinesAmong(similarity, concatenate([vectors, ...sample]));
  const distance = (i: number, j: number): number => 1 - cosines[i]![j]!;
  const nearest = cosines.map((row) => {
    const least = row.toSorted().at(-NEIGHBOURS)!;
    return range(row.length).filter((j) => row[j]! >= least);
  });
  const radii = nearest.map((own, i) => Math.max(...own.map((j) => distance(i, j))));
  const densities = nearest.map((own, i) => 1 / (1e-6 + mean(own.map((j) => Math.max(radii[j]!, distance(i, j))))));
  return range(countOf(vectors)).map((i) => mean(nearest[i]!.map((j) => densities[j]!)) / densities[i]!);
}
