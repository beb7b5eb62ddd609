import { eq, leadsTo, type Filter } from '../graph/filter';
import type { Key, Label } from '../graph/model';
import type { Store } from '../graph/Store';

export interface InCollection {
  collection?: string | null;
}

export interface Collection {
  name: string;
  contractCount: number;
  reportCount: number;
}

/** Narrows nodes to those whose document, reached by the edge `key`, is in the collection, if one is named. */
export function inCollection<L extends Label>(label: L, key: Key<L>, { collection }: InCollection): Filter | undefined {
  return collection == null ? undefined : leadsTo(label, key, eq('collection', collection));
}

export async function collections(store: Store): Promise<Collection[]> {
  const contracts = await store.countBy('Contract', 'collection');
  const reports = await store.countBy('Report', 'collection');
  return [...new Set([...contracts.keys(), ...reports.keys()])]
    .sort()
    .map((name) => ({ name, contractCount: contracts.get(name) ?? 0, reportCount: reports.get(name) ?? 0 }));
}
