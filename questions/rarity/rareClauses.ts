import { repeatsWithin } from '../../corpus/duplicates';
import { and, eq, eqIfGiven, isIn, leadsTo, not, present, unindexed, type Filter } from '../../graph/filter';
import type { Node } from '../../graph/model';
import type { Store } from '../../graph/Store';
import { typeName } from '../../ingest/given';
import type { InCollection } from '../collections';
import { pageOf, type Page, type PageRequest } from '../pages';
import { clausesStanding, type Standing } from '../verdicts';

export interface RareClausesQuestion extends PageRequest, InCollection {
  contractType?: string | null;
  contract?: string | null;
  where?: Filter;
  standing?: Standing | null;
}

/** Beyond it, going down all clauses by rarity is quicker than sorting those of the chosen contracts. */
const MANY_CONTRACTS = 100;

/** Scored clauses, rarest first. What a contract only repeats of another in the list is left out, unless it is asked for by id. */
export async function rareClauses(store: Store, question: RareClausesQuestion): Promise<Page<Node<'Clause'>>> {
  const { contract, collection } = question;
  const ofType = eqIfGiven('contractType', question.contractType && typeName(question.contractType));
  const chosen =
    (collection ?? question.where) == null ? undefined : and(eqIfGiven('collection', collection), question.where);
  const where = and(
    ofType,
    present('rarity'),
    question.standing ? clausesStanding(question.standing) : undefined,
    contract == null
      ? await unrepeated(store, ofType, chosen)
      : and(eq('contract', contract), chosen && leadsTo('Clause', 'contract', chosen)),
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

async function unrepeated(store: Store, ofType?: Filter, chosen?: Filter): Promise<Filter> {
  const copies = await repeatsWithin(store, 'Contract', and(ofType, chosen));
  const ofOriginals = copies.length > 0 ? not(isIn('contract', copies)) : undefined;
  if (!chosen) return and(not(present('repeatOf')), ofOriginals);
  const ids = (await store.find('Contract', { where: and(ofType, chosen), select: ['id'] })).map(({ id }) => id);
  const listed = isIn('contract', ids);
  return and(ids.length > MANY_CONTRACTS ? unindexed(listed) : listed, not(isIn('repeatOf', ids)), ofOriginals);
}
