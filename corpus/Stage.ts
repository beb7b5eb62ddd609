import { upsert } from '../graph/changes';
import type { Change, Store } from '../graph/Store';
import type { StaleTopic } from '../graph/vocabulary';
import type { Expected } from '../inference/loadExpected';
import type { Similarity } from '../inference/loadSimilarity';

/** The models that compare one document with others. */
export interface Comparing extends Similarity {
  expected: Expected;
}

/** The keys marked stale, by topic. */
export type Marks = (topic: StaleTopic) => string[];

/** Brings one kind of finding up to date. It may be interrupted and run again on the same marks. */
export type Stage = (store: Store, marks: Marks, models: Comparing) => Promise<void>;

export function markStale(topic: StaleTopic, keys: Iterable<string | null>): Change {
  const given = [...new Set(keys)].filter((key) => key !== null);
  return upsert(
    'Stale',
    given.map((key) => ({ id: `${topic} ${key}`, topic, key })),
  );
}
