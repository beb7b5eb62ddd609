import { repeatsWithin } from '../corpus/duplicates';
import { and, eqIfGiven, isIn, not, present } from '../graph/filter';
import type { Node } from '../graph/model';
import type { Store } from '../graph/Store';
import { typeName } from '../ingest/given';
import { inCollection, type InCollection } from './collections';
import { pageOf, type Page, type PageRequest } from './pages';

export interface RareClausesQuestion extends PageRequest, InCollection {
  contractType?: string | null;
  contract?: string | null;
}

/** Scored clauses, rarest first. A copy of a contract adds nothing to the list, unless it is asked for by id. */
export async function rareClauses(store: Store, question: RareClausesQuestion): Promise<Page<Node<'Clause'>>> {
  const ofType = eqIfGiven('contractType', question.contractType && typeName(question.contractType));
  const scope = and(ofType, eqIfGiven('collection', question.collection));
  const repeats = question.contract == null ? await repeatsWithin(store, 'Contract', scope) : [];
  const where = and(
    ofType,
    present('rarity'),
    eqIfGiven('contract', question.contract),
    inCollection('Clause', 'contract', question),
    repeats.length > 0 ? not(isIn('contract', repeats)) : undefined,
  );
  return pageOf(
    store,
    'Clause',
    where,
    [
      ['rarity', 'desc'],
      ['id', 'asc'],
    ],
    question,
  );
}
