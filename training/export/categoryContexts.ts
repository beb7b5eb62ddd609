import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import range from 'lodash/range';
import { readRecords } from '../../bench/readRecords';
import { CATEGORY_NAMES } from '../../graph/categoryNames';
import { fnv1a } from '../../inference/hashedFeatures';
import type { Candidate } from '../../ingest/contracts/categories/candidatesOf';
import { contextFeatures } from '../../ingest/contracts/categories/contextFeatures';

const EXCERPT_SENTENCES = 20;

/**
 * The second network's features, from the log odds that the first gave each contract while it was held out. A few
 * sections of each long contract are given again as a contract of their own, since CUAD has few short ones.
 */
export function* categoryContexts(work: string): Generator<object> {
  const logOdds = new Float32Array(new Uint8Array(readFileSync(join(work, 'category-odds.f32'))).buffer);
  const width = CATEGORY_NAMES.length;
  const encoded = (values: Float32Array): string => Buffer.from(values.buffer).toString('base64');
  let first = 0;
  for (const { sentences } of readRecords<{ sentences: { candidate: Candidate }[] }>(join(work, 'categories.jsonl'))) {
    const whole = range(sentences.length);
    const stride = Math.floor(whole.length / EXCERPT_SENTENCES);
    const excerpt = whole.filter(
      (i) => stride > 2 && fnv1a(`${first} ${sentences[i]!.candidate.section}`) % stride === 0,
    );
    for (const chosen of [whole, excerpt]) {
      const contexts = contextFeatures(
        chosen.map((i) => sentences[i]!.candidate),
        chosen.map((i) => logOdds.subarray((first + i) * width, (first + i + 1) * width)),
      );
      for (const { at, features } of contexts)
        yield {
          row: first + chosen[at]!,
          whole: chosen === whole,
          scores: encoded(features.scores),
          shape: encoded(features.shape),
        };
    }
    first += sentences.length;
  }
}
