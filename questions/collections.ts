import { eq, leadsTo, present, type Filter } from '../graph/filter';
import type { DocumentLabel, Key, Label } from '../graph/model';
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
  const sizes = async (label: DocumentLabel): Promise<Map<string, number>> => {
    const groups = await store.tally(label, { where: present('collection'), by: [{ keys: ['collection'] }] });
    return new Map(groups.map(({ values, count }) => [values[0]!, count]));
  };
  const [contracts, reports] = [await sizes('Contract'), await sizes('Report')];
  return [...new Set([...contracts.keys(), ...reports.keys()])]
    .sort()
    .map((name) => ({ name, contractCount: contracts.get(name) ?? 0, reportCount: reports.get(name) ?? 0 }));
}
