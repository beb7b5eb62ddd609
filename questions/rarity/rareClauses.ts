import { repeatsWithin } from '../../corpus/duplicates';
import { and, eq, eqIfGiven, isIn, leadsTo, not, present, type Filter } from '../../graph/filter';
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
    chosen && leadsTo('Clause', 'contract', chosen),
    contract == null ? await unrepeated(store, ofType, chosen) : eq('contract', contract),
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
  const listed = chosen && (await store.find('Contract', { where: and(ofType, chosen), select: ['id'] }));
  return and(
    not(
      listed
        ? isIn(
            'repeatOf',
            listed.map(({ id }) => id),
          )
        : present('repeatOf'),
    ),
    copies.length > 0 ? not(isIn('contract', copies)) : undefined,
  );
}
