import memoize from 'lodash/memoize';
import { waits } from '../graph/waits';
import { ModelPool } from '../ingest/ModelPool';
import { ProgressBar } from './ProgressBar';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Runs long work that changes the graph, and tells whoever waits for it why it is held up or has stopped. */
export async function attended<T>(work: (models: ModelPool, bar: ProgressBar) => Promise<T>): Promise<T> {
  const bar = new ProgressBar();
  const models = new ModelPool({ onDownload: bar.downloading });
  const sayOnce = memoize((message: string): void => {
    bar.stop();
    console.error(message);
  });
  // Every write is whole, so there is nothing to put in order first.
  const stop = (signal: NodeJS.Signals): void => {
    sayOnce('clausal: Stopped. What was stored is safe: run the same command to finish.');
    process.kill(process.pid, signal);
  };
  waits.on('wait', sayOnce);
  for (const signal of SIGNALS) process.once(signal, stop);
  try {
    return await work(models, bar);
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
    waits.off('wait', sayOnce);
    bar.stop();
    await models.close();
  }
}
