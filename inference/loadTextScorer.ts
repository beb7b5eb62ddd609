import { openSession, row } from './session';
import type { WordPieces } from './WordPieces';

/** Each of the model's scores, for the part of a text where it is highest. */
export type ScoreText = (text: string) => Promise<number[]>;

const MAX_TOKENS = 112;

export async function loadTextScorer(path: string, pieces: WordPieces): Promise<ScoreText> {
  const run = await openSession(path);
  return async (text) => {
    let highest: number[] = [];
    for (const { ids } of pieces.windows(text, MAX_TOKENS)) {
      const [scores] = await run({ input_ids: row(ids) });
      highest = Array.from(scores!, (score, i) => Math.max(score, highest[i] ?? -Infinity));
    }
    return highest;
  };
}
