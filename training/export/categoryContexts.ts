import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readRecords } from '../../bench/readRecords';
import { CATEGORY_NAMES } from '../../graph/categoryNames';
import type { Candidate } from '../../ingest/contracts/categories/candidatesOf';
import { contextFeatures } from '../../ingest/contracts/categories/contextFeatures';

/** The second network's features, from the log odds that the first gave each contract while it was held out. */
export function categoryContexts(work: string): object[] {
  const logOdds = new Float32Array(new Uint8Array(readFileSync(join(work, 'category-odds.f32'))).buffer);
  const width = CATEGORY_NAMES.length;
  const encoded = (values: Float32Array): string => Buffer.from(values.buffer).toString('base64');
  let rows = 0;
  return readRecords<{ sentences: { candidate: Candidate }[] }>(join(work, 'categories.jsonl')).flatMap(({ sentences }) => {
    const first = rows;
    rows += sentences.length;
    const own = sentences.map((_, i) => logOdds.subarray((first + i) * width, (first + i + 1) * width));
    return Array.from(
      contextFeatures(sentences.map(({ candidate }) => candidate), own),
      ({ at, features }) => ({ row: first + at, scores: encoded(features.scores), shape: encoded(features.shape) }),
    );
  });
}
