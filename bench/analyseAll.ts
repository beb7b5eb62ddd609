import type { Analysis, Given } from '../ingest/Analysis';
import { ModelPool } from '../ingest/ModelPool';
import type { Reading } from '../ingest/read/Reading';

/** Runs texts through the product's own analysis. */
export async function analyseAll(texts: (string | Omit<Reading, 'warnings'>)[], given: Given): Promise<Analysis[]> {
  const models = new ModelPool();
  const analyses = texts.map((text, i) =>
    models.analyse(
      { id: String(i), source: String(i), ...(typeof text === 'string' ? { text } : text), warnings: [] },
      given,
    ),
  );
  return Promise.all(analyses).finally(() => models.close());
}
