import { ModelPool } from '../ingest/ModelPool';
import { Dispatch } from '../workers/Dispatch';
import { work } from '../workers/work';
import { problemLines, summaryLines } from './summary';
import { withGraph } from './withGraph';
import { printable } from './wording';

export interface WorkerOptions {
  db: string;
  queue: string;
  timeout: number;
}

function say(line: string): void {
  console.log(`${new Date().toISOString()} ${printable(line)}`);
}

export async function workerCommand({ db, queue, timeout }: WorkerOptions): Promise<void> {
  await withGraph(db, { create: false }, async (store) => {
    const dispatch = await Dispatch.open(queue, store);
    const models = new ModelPool();
    try {
      await Promise.all([models.encoderFolder(), models.check()]);
      const stop = new AbortController();
      for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());
      stop.signal.addEventListener('abort', () => say('Stopping.'));
      say(`Taking documents for ${db} from ${dispatch.shown}.`);
      await work(store, models, dispatch, {
        timeoutSeconds: timeout,
        signal: stop.signal,
        say,
        onResults: (results, seconds) => [...problemLines(results), summaryLines(results, seconds)[0]!].forEach(say),
      });
      // A reader may be in the middle of a long file, or a server away. Other workers take up what is left.
      process.exit();
    } finally {
      await Promise.all([dispatch.close(), models.close()]);
    }
  });
}
