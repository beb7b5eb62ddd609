import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { ENCODER_WEIGHTS } from './encoderFiles';
import { openSession, row } from './session';
import { concatenate, DIMENSIONS, quantise, type Vectors } from './vectors';
import type { WordPieces } from './WordPieces';

export type Embed = (texts: readonly string[]) => Promise<Vectors>;

const MAX_TOKENS = 256;

export async function loadEncoder(folder: string, pieces: WordPieces): Promise<Embed> {
  const run = await openSession(join(folder, ENCODER_WEIGHTS));
  const cache = new LRUCache<string, Vectors>({
    maxSize: 40_000_000,
    sizeCalculation: (vector, text): number => vector.length + 2 * text.length,
  });

  // Dynamic int8 takes its scales from the whole input, so a batch would change each text's vector.
  async function embedOne(text: string): Promise<Vectors> {
    const sum = new Float32Array(DIMENSIONS);
    for (const { ids } of pieces.windows(text, MAX_TOKENS)) {
      const [states] = await run({
        input_ids: row(ids),
        attention_mask: row(ids.map(() => 1)),
        token_type_ids: row(ids.map(() => 0)),
      });
      for (let token = 0; token < ids.length; token++) {
        for (let i = 0; i < DIMENSIONS; i++) sum[i]! += states![token * DIMENSIONS + i]!;
      }
    }
    return quantise(sum);
  }

  return async (texts) => {
    const vectors: Vectors[] = [];
    for (const text of texts) {
      const vector = cache.get(text) ?? (await embedOne(text));
      cache.set(text, vector);
      vectors.push(vector);
    }
    return concatenate(vectors);
  };
}
