import type { Analysis, Given } from '../ingest/Analysis';
import { ModelPool } from '../ingest/ModelPool';

/** Runs texts through the product's own analysis. */
export async function analyseAll(texts: string[], given: Given): Promise<Analysis[]> {
  const models = new ModelPool();
  const analyses = texts.map((text, i) =>
    models.analyse({ id: String(i), source: String(i), text, warnings: [] }, given),
  );
  return Promise.all(analyses).finally(() => models.close());
}
