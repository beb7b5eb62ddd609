import type { DocumentKind } from '../graph/vocabulary';
import { givenFrom } from '../ingest/given';
import { ingestPaths } from '../ingest/ingestPaths';
import { isFailure } from '../ingest/Input';
import { ModelPool } from '../ingest/ModelPool';
import { ProgressBar } from './ProgressBar';
import { problemLines, summaryLines } from './summary';
import { withGraph } from './withGraph';
import { counted } from './wording';

export interface IngestOptions {
  db: string;
  kind?: 'contract' | 'report';
  type?: string;
  collection?: string;
}

export async function ingestCommand(paths: string[], { db, kind, type, collection }: IngestOptions): Promise<void> {
  const given = givenFrom({ kind: kind?.toUpperCase() as DocumentKind | undefined, contractType: type, collection });
  const started = performance.now();
  const bar = new ProgressBar();
  const models = new ModelPool({
    onDownload: (received, total): void =>
      bar.show('Downloading the encoder', received / total, `of ${Math.round(total / 1e6)} MB`),
  });
  const results = await withGraph(db, { create: true }, (store) => {
    bar.show('Reading', 0);
    return ingestPaths(store, models, paths, given, {
      onProgress: (share, documents) => bar.show('Reading', share, counted(documents, 'document')),
      onRelate: () => bar.show('Reading', 1, 'scoring clauses and joining events'),
    });
  }).finally(() => {
    bar.stop();
    return models.close();
  });

  for (const line of problemLines(results)) console.error(line);
  for (const line of summaryLines(results, (performance.now() - started) / 1000)) console.log(line);
  if (results.some(isFailure)) process.exitCode = 1;
}
