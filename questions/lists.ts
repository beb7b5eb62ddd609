import { and, eqIfGiven, reachedFrom, type Filter } from '../graph/filter';
import type { DocumentLabel, Node } from '../graph/model';
import type { Order, Store } from '../graph/Store';
import { inCollection, type InCollection } from './collections';
import { pageOf, type Page, type PageRequest } from './pages';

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

export function parties(
  store: Store,
  where: Filter | undefined,
  question: PageRequest & InCollection,
): Promise<Page<Node<'Party'>>> {
  const elements = inCollection('Element', 'contract', question);
  const scope = and(where, elements && reachedFrom('Element', 'party', elements));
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
