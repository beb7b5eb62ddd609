import groupBy from 'lodash/groupBy';
import { and, eq, present } from '../graph/filter';
import type { Node } from '../graph/model';
import type { Store } from '../graph/Store';
import type { InCollection } from './collections';

export async function contractTypes(store: Store, { collection }: InCollection): Promise<Node<'ContractType'>[]> {
  const types = await store.find('ContractType', { order: [['id', 'asc']] });
  if (collection == null) return types;
  const where = and(eq('collection', collection), present('contractType'));
  const contracts = await store.find('Contract', { where, select: ['contractType', 'fingerprint'] });
  const byType = new Map(Object.entries(groupBy(contracts, 'contractType')));
  return types
    .map((type) => ({
      ...type,
      contractCount: new Set(byType.get(type.id)?.map(({ fingerprint }) => fingerprint)).size,
    }))
    .filter(({ contractCount }) => contractCount > 0);
}
