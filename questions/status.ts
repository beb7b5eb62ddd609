import { eq } from '../graph/filter';
import type { DocumentLabel, Label, Node } from '../graph/model';
import { countOutdated } from '../graph/outdated';
import type { Store } from '../graph/Store';
import { collections, type Collection } from './collections';
import { contractTypes } from './contractTypes';

const COUNTED = [
  'Contract',
  'Clause',
  'Party',
  'Report',
  'CausalRelation',
  'Event',
  'Sentence',
] as const satisfies Label[];

export interface Status {
  counts: Record<(typeof COUNTED)[number], number>;
  contractTypes: Node<'ContractType'>[];
  collections: Collection[];
  openJobs: number;
  outdated: Record<DocumentLabel, number>;
  /** Scores, parties and events take in every stored document. */
  current: boolean;
}

export async function status(store: Store): Promise<Status> {
  const counts = await Promise.all(COUNTED.map(async (label) => [label, await store.count(label)]));
  return {
    counts: Object.fromEntries(counts) as Status['counts'],
    contractTypes: await contractTypes(store, {}),
    collections: await collections(store),
    openJobs: await store.count('Job', eq('open', true)),
    outdated: await countOutdated(store),
    current: (await store.count('Stale')) === 0,
  };
}
