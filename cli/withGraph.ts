import { openStore, type OpenOptions } from '../graph/openStore';
import type { Store } from '../graph/Store';
import { OUTDATED } from '../graph/outdated';

/** Opens the graph for some work. One from an earlier release is first brought up to date, unless `asItIs`. */
export async function withGraph<T>(
  db: string,
  options: OpenOptions & { asItIs?: boolean },
  work: (store: Store) => Promise<T>,
): Promise<T> {
  const store = await openStore(db, options);
  try {
    if (!options.asItIs && (await store.count('Contract', OUTDATED)) > 0)
      await (await import('./upgrade')).upgradeGraph(store);
    return await work(store);
  } finally {
    await store.close();
  }
}
