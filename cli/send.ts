import { databaseFiles } from '../graph/openStore';
import { isFailure } from '../ingest/Input';
import { givenBy } from '../library/givenBy';
import { Dispatch } from '../workers/Dispatch';
import { follow, NO_WORKER } from '../workers/follow';
import { newRun } from '../workers/parcels';
import { sendPaths } from '../workers/sendPaths';
import type { IngestOptions } from './ingest';
import { ProgressBar } from './ProgressBar';
import { problemLines, summaryLines } from './summary';
import { withGraph } from './withGraph';
import { counted, printable } from './wording';

export interface SendOptions extends IngestOptions {
  queue: string;
  wait: boolean;
}

/** `clausal ingest --queue`. */
export async function sendCommand(paths: string[], { db, queue, wait, ...said }: SendOptions): Promise<void> {
  const { kind, type: contractType, typeFromFolder, collection, issuer, period, ...records } = said;
  const given = givenBy({ kind, contractType, typeFromFolder, collection, issuer, period });
  const started = performance.now();
  const bar = new ProgressBar();
  function say(notice: string): void {
    bar.stop();
    console.error(printable(notice));
  }

  await withGraph(db, { create: true }, async (store) => {
    const dispatch = await Dispatch.open(queue, store);
    try {
      const run = await newRun(store, given, wait);
      const { parcels, documents, failures } = await sendPaths(store, dispatch, run, paths, {
        records,
        except: databaseFiles(db),
        onProgress: (share, count) => bar.show('Sending', share, counted(count, 'document')),
      });
      bar.stop();
      console.log(`Queued ${counted(documents, 'document')}. "clausal queue" shows what is left.`);
      if (!wait && (await dispatch.queue.getWorkersCount().catch(() => 0)) === 0) say(NO_WORKER);
      const results = wait
        ? await follow(store, dispatch, run, parcels, {
            say,
            onProgress: (share) => bar.show('Reading', share),
            onRelate: () => bar.show('Reading', 1, 'scoring clauses and joining events'),
          })
        : failures;
      problemLines(results).forEach(say);
      bar.stop();
      if (wait) for (const line of summaryLines(results, (performance.now() - started) / 1000)) console.log(line);
      if (results.some(isFailure)) process.exitCode = 1;
    } finally {
      bar.stop();
      await dispatch.close();
    }
  });
}
