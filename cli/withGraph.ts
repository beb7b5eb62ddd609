import { incomparable } from '../corpus/storedVectors';
import { openStore, type OpenOptions } from '../graph/openStore';
import { countDocuments, outdated } from '../graph/outdated';
import type { Store } from '../graph/Store';
import { incomparableLine } from './wording';

interface Options extends OpenOptions {
  /** It is not upgraded. */
  asItIs?: boolean;
  /** The work refreshes stale documents, so they need no warning. */
  refreshes?: boolean;
}

/** Opens the graph for some work. One from an earlier release is first brought up to date. */
export async function withGraph<T>(db: string, options: Options, work: (store: Store) => Promise<T>): Promise<T> {
  const store = await openStore(db, options);
  try {
    if (!options.asItIs && Object.values(await countDocuments(store, outdated)).some(Boolean))
      await (await import('./reanalyse')).upgradeGraph(store);
    const { size } = options.asItIs || options.refreshes ? { size: 0 } : await incomparable(store);
    if (size > 0) console.error(`Warning: ${incomparableLine(size)}`);
    return await work(store);
  } finally {
    await store.close();
  }
}
