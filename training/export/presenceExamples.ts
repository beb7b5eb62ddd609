import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readRecords } from '../../bench/readRecords';
import { CATEGORY_NAMES, CUAD_CATEGORIES } from '../../graph/categoryNames';
import { loadCategoryModel } from '../../inference/loadCategoryModel';
import type { Candidate } from '../../ingest/contracts/categories/candidatesOf';
import { inContext } from '../../ingest/contracts/categories/findCategories';
import { presenceFeatures } from '../../ingest/contracts/provisions/presenceFeatures';

type Exported = { file: string; filer: string; spans: string[]; sentences: { candidate: Candidate }[] };

/** Each CUAD contract in each category, from the log odds that the first network gave it while it was held out. */
export async function presenceExamples(work: string): Promise<object[]> {
  const logOdds = new Float32Array(new Uint8Array(readFileSync(join(work, 'category-odds.f32'))).buffer);
  const [model, width, examples] = [await loadCategoryModel(), CATEGORY_NAMES.length, [] as object[]];
  let row = 0;
  for (const { file, filer, spans, sentences } of readRecords<Exported>(join(work, 'categories.jsonl'))) {
    const alone = sentences.map(() => logOdds.subarray(row * width, ++row * width));
    if (!file.startsWith('cuad/')) continue;
    const { scores } = await inContext(
      sentences.map(({ candidate }) => candidate),
      alone,
      model,
    );
    examples.push(
      ...CUAD_CATEGORIES.map((name, i) => ({
        filer,
        has: spans.includes(name),
        features: presenceFeatures(scores, i),
      })),
    );
  }
  return examples;
}
