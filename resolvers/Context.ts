import type { Store } from '../graph/Store';
import type { ModelPool } from '../ingest/ModelPool';
import type { readDraft } from '../ingest/readDraft';
import type { Loaders } from './Loaders';

export interface Services {
  store: Store;
  models: ModelPool;
  readDraft: typeof readDraft;
  /** Tells whoever runs jobs that there is work. It resolves when the work is done, and never rejects. */
  wake: () => Promise<void>;
}

/** What one request's resolvers share. */
export interface Context extends Services {
  load: Loaders;
}
