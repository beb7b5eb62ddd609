/**
 * The knee of the sorted scores, by Kneedle: the point that lies furthest above the straight line
 * from the lowest to the highest. Scores below it are rare. Null where the curve has no such bend.
 */
export function kneeOf(scores: readonly number[]): number | null {
  const sorted = Float64Array.from(scores).sort();
  const lowest = sorted[0] ?? 0;
  const slope = ((sorted.at(-1) ?? 0) - lowest) / (sorted.length - 1);
  let knee: number | null = null;
  let furthest = 1e-9;
  // What most sentences do is not rare, so a bend in the upper half is not the knee.
  for (let i = 1; i <= (sorted.length - 1) / 2; i++) {
    const height = sorted[i]! - (lowest + slope * i);
    if (height > furthest) [furthest, knee] = [height, sorted[i]!];
  }
  return knee;
}
