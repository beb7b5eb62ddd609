import groupBy from 'lodash/groupBy';
import { upsert } from '../graph/changes';
import { and, isIn, seldomPresent, type Filter } from '../graph/filter';
import { byId } from '../graph/lookup';
import type { DocumentLabel } from '../graph/model';
import type { Store } from '../graph/Store';
import type { Stage } from './Stage';

/** Of documents with the same words, the one with the first id is the original. */
export const markDuplicates: Stage = async (store, marks) => {
  const where = isIn('fingerprint', marks('fingerprint'));
  for (const label of ['Contract', 'Report'] as const) {
    const documents = await store.find(label, { where, select: ['id', 'fingerprint', 'duplicateOf'] });
    const rows = Object.values(groupBy(documents.sort(byId), 'fingerprint')).flatMap(([original, ...copies]) => [
      ...(original?.duplicateOf ? [{ id: original.id, duplicateOf: null }] : []),
      ...copies.map(({ id }) => ({ id, duplicateOf: original?.id ?? null })),
    ]);
    await store.write([upsert(label, rows)]);
  }
};

/** The documents in `scope` that repeat another one in it. A copy whose original is elsewhere counts. */
export async function repeatsWithin(store: Store, label: DocumentLabel, scope: Filter): Promise<string[]> {
  const select = ['id', 'fingerprint'] as const;
  const copies = await store.find(label, { where: and(seldomPresent('duplicateOf'), scope), select });
  if (copies.length === 0) return [];
  const where = and(
    isIn(
      'fingerprint',
      copies.map(({ fingerprint }) => fingerprint),
    ),
    scope,
  );
  const groups = groupBy((await store.find(label, { where, select })).sort(byId), 'fingerprint');
  return Object.values(groups).flatMap((group) => group.slice(1).map(({ id }) => id));
}
