import { openStore, type OpenOptions } from '../graph/openStore';
import type { Store } from '../graph/Store';

export async function withGraph<T>(db: string, options: OpenOptions, work: (store: Store) => Promise<T>): Promise<T> {
  const store = await openStore(db, options);
  return work(store).finally(() => store.close());
}
