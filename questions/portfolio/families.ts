import { and, eqIfGiven, leadsTo, not, present, type Filter } from '../../graph/filter';
import type { Node } from '../../graph/model';
import type { Store } from '../../graph/Store';
import { pageOf, type Page, type PageRequest } from '../pages';
import { contractsIn, familiesIn, type Scope } from './Scope';

export function families(
  store: Store,
  where: Filter | undefined,
  question: Scope & PageRequest,
): Promise<Page<Node<'Family'>>> {
  return pageOf(store, 'Family', familiesIn(where, question), [['id', 'asc']], question);
}

/** The citations of agreements that are not in the graph, by title. */
export async function absentAgreements(
  store: Store,
  contracts: Filter | undefined,
  question: Scope & PageRequest & { isMaster?: boolean | null },
): Promise<Page<Node<'CitedAgreement'>>> {
  const where = and(
    not(present('target')),
    eqIfGiven('isMaster', question.isMaster),
    leadsTo('CitedAgreement', 'contract', await contractsIn(store, contracts, question)),
  );
  return pageOf(
    store,
    'CitedAgreement',
    where,
    [
      ['title', 'asc'],
      ['id', 'asc'],
    ],
    question,
  );
}
