import countBy from 'lodash/countBy';
import uniqBy from 'lodash/uniqBy';
import { and, eqIfGiven, reachedFrom, seldomPresent, type Filter } from '../graph/filter';
import type { DocumentLabel, Node } from '../graph/model';
import type { Order, Store } from '../graph/Store';
import { inCollection, type InCollection } from './collections';
import { pageOf, pageOfList, type Page, type PageRequest } from './pages';

export function documents<L extends DocumentLabel>(
  store: Store,
  label: L,
  where: Filter | undefined,
  question: PageRequest & InCollection,
  order: Order<L> = [],
): Promise<Page<Node<L>>> {
  const scope = and(where, eqIfGiven('collection', question.collection));
  return pageOf(store, label, scope, [...order, ['source', 'asc'], ['id', 'asc']] as Order<L>, question);
}

export async function parties(
  store: Store,
  where: Filter | undefined,
  question: PageRequest & InCollection & { mostContractsFirst?: boolean | null },
): Promise<Page<Node<'Party'>>> {
  const elements = inCollection('Element', 'contract', question);
  const scope = and(where, elements && reachedFrom('Element', 'party', elements));
  if (question.mostContractsFirst) {
    const [all, namings] = await Promise.all([
      store.find('Party', { where: scope }),
      store.find('Element', { where: and(seldomPresent('party'), elements), select: ['party', 'contract'] }),
    ]);
    const counts = countBy(
      uniqBy(namings, ({ party, contract }) => `${party} ${contract}`),
      'party',
    );
    return pageOfList(
      all,
      ({ id, name }) => `${Number.MAX_SAFE_INTEGER - (counts[id] ?? 0)} ${name.toLowerCase()}`,
      question,
    );
  }
  return pageOf(
    store,
    'Party',
    scope,
    [
      ['name', 'asc'],
      ['id', 'asc'],
    ],
    question,
  );
}
