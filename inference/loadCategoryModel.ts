import { openSession, row } from './session';
import { weightsOf } from './shippedModel';
import type { Vectors } from './vectors';

export interface SentenceFeatures {
  /** Hashes of its own words, and of the words that introduce it. */
  words: number[];
  setting: number[];
  vector: Vectors;
}

export interface ContextFeatures {
  /** For each category in turn, what the sentence and the others of its document scored alone. */
  scores: Float32Array;
  shape: Float32Array;
}

/** Two small networks, each of which gives one sentence a number for every category. */
export interface CategoryModel {
  /** Log odds, from the sentence alone. */
  alone: (features: SentenceFeatures) => Promise<Float32Array>;
  /** Calibrated probabilities. */
  inContext: (features: ContextFeatures) => Promise<Float32Array>;
}

export async function loadCategoryModel(): Promise<CategoryModel> {
  const first = await openSession(weightsOf('categories', 'alone.onnx'));
  const second = await openSession(weightsOf('categories', 'in-context.onnx'));
  const one = <T extends Float32Array | Int8Array>(data: T): { data: T; shape: number[] } => ({
    data,
    shape: [1, data.length],
  });
  return {
    alone: async ({ words, setting, vector }) =>
      (await first({ words: row(words), setting: row(setting), vector: one(vector) }))[0]!,
    inContext: async ({ scores, shape }) => (await second({ scores: one(scores), shape: one(shape) }))[0]!,
  };
}
