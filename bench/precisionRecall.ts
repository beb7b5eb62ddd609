import range from 'lodash/range';
import sumBy from 'lodash/sumBy';

/** A prediction, or a label that went unpredicted and so has a confidence of 0. */
export interface Outcome {
  confidence: number;
  right: boolean;
  /** How many it stands for, in a stratified sample. */
  weight?: number;
}

const total = (outcomes: readonly Outcome[]): number => sumBy(outcomes, ({ weight = 1 }) => weight);

export function scoresAt(outcomes: readonly Outcome[], least = 0.5): { precision: number; recall: number; f1: number } {
  const predicted = outcomes.filter(({ confidence }) => confidence >= least);
  const found = total(predicted.filter(({ right }) => right));
  const wanted = total(outcomes.filter(({ right }) => right));
  return { precision: found / total(predicted), recall: found / wanted, f1: (2 * found) / (total(predicted) + wanted) };
}

/** As CUAD draws it: thresholds a hundredth apart, each with the best precision at its recall or a higher one. */
export function areaUnderCurve(outcomes: readonly Outcome[]): number {
  const points = [...range(1, 100).map((step) => scoresAt(outcomes, step / 100)), { precision: 1, recall: 0 }];
  let [area, best] = [0, points[0]!.precision || 0];
  for (let i = 1; i < points.length; i++) {
    const next = Math.max(best, points[i]!.precision || 0);
    area += ((points[i - 1]!.recall - points[i]!.recall) * (best + next)) / 2;
    best = next;
  }
  return area;
}

/** How often predictions are right in each band of confidence, and the mean gap between the two. */
export function calibration(outcomes: readonly Outcome[], edges: readonly number[]): object {
  const bands = edges.flatMap((from, i) => {
    const band = outcomes.filter(({ confidence }) => confidence >= from && confidence < (edges[i + 1] ?? Infinity));
    const size = total(band);
    const confidence = sumBy(band, ({ confidence, weight = 1 }) => confidence * weight) / size;
    return size === 0 ? [] : { from, size, confidence, right: total(band.filter(({ right }) => right)) / size };
  });
  const gaps = sumBy(bands, ({ size, confidence, right }) => size * Math.abs(confidence - right));
  return { error: gaps / sumBy(bands, 'size'), bands };
}
