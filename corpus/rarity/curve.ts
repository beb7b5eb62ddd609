export const CURVE_STEPS = 200;
const UNIT = 10_000;

/** The sorted scores at even steps from the lowest to the highest, as integers to store. */
export function storedCurve(scores: readonly number[]): number[] {
  const sorted = Float64Array.from(scores).sort();
  return Array.from({ length: sorted.length > 0 ? CURVE_STEPS + 1 : 0 }, (_, step) =>
    Math.round(UNIT * sorted[Math.round((step * (sorted.length - 1)) / CURVE_STEPS)]!),
  );
}

export function curveIn(stored: readonly number[] | null): number[] {
  return stored?.map((score) => score / UNIT) ?? [];
}
