import { openStore, type OpenOptions } from '../graph/openStore';
import type { Store } from '../graph/Store';
import { countOutdated } from '../graph/outdated';

/** Opens the graph for some work. One from an earlier release is first brought up to date, unless `asItIs`. */
export async function withGraph<T>(
  db: string,
  options: OpenOptions & { asItIs?: boolean },
  work: (store: Store) => Promise<T>,
): Promise<T> {
  const store = await openStore(db, options);
  try {
    if (!options.asItIs && Object.values(await countOutdated(store)).some(Boolean))
      await (await import('./upgrade')).upgradeGraph(store);
    return await work(store);
  } finally {
    await store.close();
  }
}
