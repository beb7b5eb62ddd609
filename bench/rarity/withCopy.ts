import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { withGraph } from '../../cli/withGraph';
import type { Store } from '../../graph/Store';
import { ModelPool } from '../../ingest/ModelPool';
import { inScratchFolder } from '../scratch';

export interface Bench {
  store: Store;
  models: ModelPool;
}

/** Works on a copy of the SQLite file that holds the public contracts. */
export function withCopy<T>(db: string | undefined, work: (bench: Bench) => Promise<T>): Promise<T> {
  if (!db) throw new Error('Name the database of the public contracts. See docs/training.md.');
  const models = new ModelPool();
  return inScratchFolder((folder) => {
    copyFileSync(db, join(folder, 'copy.db'));
    return withGraph(join(folder, 'copy.db'), { create: false }, (store) => work({ store, models }));
  }).finally(() => models.close());
}
