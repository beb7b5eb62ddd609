import { openSession, row } from './session';
import type { Vectors } from './vectors';

/** Scores one sentence from the hashes of its words and from its vector. */
export type ScoreSentence = (words: readonly number[], vector: Vectors) => Promise<Float32Array>;

export async function loadSentenceScorer(path: string): Promise<ScoreSentence> {
  const run = await openSession(path);
  return async (words, data) => (await run({ words: row(words), vector: { data, shape: [1, data.length] } }))[0]!;
}
