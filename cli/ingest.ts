import { databaseFiles } from '../graph/openStore';
import { ingestPaths } from '../ingest/ingestPaths';
import { isFailure } from '../ingest/Input';
import type { RecordOptions } from '../ingest/read/records/RecordOptions';
import { givenBy } from '../library/givenBy';
import { attended } from './attended';
import { problemLines, summaryLines } from './summary';
import { withGraph } from './withGraph';
import { counted } from './wording';

export interface IngestOptions extends RecordOptions {
  db: string;
  kind?: 'contract' | 'report';
  type?: string;
  typeFromFolder?: boolean;
  collection?: string;
  issuer?: string;
  period?: string;
}

export async function ingestCommand(
  paths: string[],
  { db, kind, type, typeFromFolder, collection, issuer, period, ...records }: IngestOptions,
): Promise<void> {
  const given = givenBy({ kind, contractType: type, typeFromFolder, collection, issuer, period });
  const started = performance.now();
  const results = await withGraph(db, { create: true }, (store) =>
    attended((models, bar) => {
      let done = 0;
      bar.show('Reading', done);
      return ingestPaths(store, models, paths, given, {
        records,
        // A process that closes a SQLite file loses its locks on it, so the database must not even be looked into.
        except: databaseFiles(db),
        onProgress: (share, documents) => bar.show('Reading', (done = share), counted(documents, 'document')),
        onPage: (page, pages, scanned) => scanned && bar.show('Reading', done, `OCR of page ${page} of ${pages}`),
        onRelate: () => bar.show('Reading', 1, 'scoring clauses and joining events'),
      });
    }),
  );

  for (const line of problemLines(results)) console.error(line);
  for (const line of summaryLines(results, (performance.now() - started) / 1000)) console.log(line);
  if (results.some(isFailure)) process.exitCode = 1;
}
