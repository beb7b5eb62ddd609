import { stale } from '../corpus/staleness';
import { incomparable } from '../corpus/storedVectors';
import { eq } from '../graph/filter';
import type { DocumentLabel, Label, Node } from '../graph/model';
import { countDocuments, outdated } from '../graph/outdated';
import type { Store } from '../graph/Store';
import { unfinished } from '../workers/parcels';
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

/** The documents that other models read than this release's. */
export interface StaleDocuments {
  contracts: number;
  reports: number;
  /** Those that another encoder read. */
  incomparable: number;
}

export interface Status {
  counts: Record<(typeof COUNTED)[number], number>;
  contractTypes: Node<'ContractType'>[];
  collections: Collection[];
  openJobs: number;
  /** Documents wait for workers. */
  queued: boolean;
  outdated: Record<DocumentLabel, number>;
  stale: StaleDocuments;
  /** Scores, parties and events take in every stored document. */
  current: boolean;
}

export async function staleDocuments(store: Store): Promise<StaleDocuments> {
  const { Contract, Report } = await countDocuments(store, stale);
  return { contracts: Contract, reports: Report, incomparable: (await incomparable(store)).size };
}

export async function status(store: Store): Promise<Status> {
  const counts = await Promise.all(COUNTED.map(async (label) => [label, await store.count(label)]));
  return {
    counts: Object.fromEntries(counts) as Status['counts'],
    contractTypes: await contractTypes(store, {}),
    collections: await collections(store),
    openJobs: await store.count('Job', eq('open', true)),
    queued: (await store.count('Job', unfinished())) > 0,
    outdated: await countDocuments(store, outdated),
    stale: await staleDocuments(store),
    current: (await store.count('Stale')) === 0,
  };
}
