import { and, eq, isIn, leadsTo, not, or, present, reachedFrom, seldomPresent, type Filter } from '../../graph/filter';
import type { Node } from '../../graph/model';
import type { Store } from '../../graph/Store';
import { BadQuestion } from '../BadQuestion';
import { pageOf, type Page, type PageRequest } from '../pages';
import { ownCompanies } from './ownCompanies';
import { contractsIn, type Scope } from './Scope';

export enum Side {
  US = 'US',
  THEM = 'THEM',
}

export interface ObligationQuestion extends Scope, PageRequest {
  binds?: Side | null;
  includeSuperseded?: boolean | null;
}

/** Those that bind a party which passes a test of its element, alone or as one of every party. */
export function binding(element: Filter): Filter {
  const isParty = reachedFrom('Element', 'contract', element);
  return and(
    leadsTo('Obligation', 'contract', isParty),
    or(eq('everyParty', true), leadsTo('Obligation', 'obligor', element)),
  );
}

/** By contract, and then in reading order. */
export async function obligations(
  store: Store,
  where: Filter | undefined,
  contracts: Filter | undefined,
  question: ObligationQuestion,
): Promise<Page<Node<'Obligation'>>> {
  const standing = question.includeSuperseded ? undefined : not(present('supersededBy'));
  const side = question.binds ? await sideOf(store, question.binds) : undefined;
  const passing = and(
    where,
    side?.obligation,
    leadsTo('Obligation', 'contract', await contractsIn(store, and(contracts, standing, side?.contract), question)),
    standing && not(leadsTo('Obligation', 'clause', seldomPresent('supersededBy'))),
  );
  return pageOf(
    store,
    'Obligation',
    passing,
    [
      ['contract', 'asc'],
      ['position', 'asc'],
    ],
    question,
  );
}

/** "Them" is the other parties of our own contracts. What binds every party binds both sides. */
async function sideOf(store: Store, side: Side): Promise<{ contract: Filter; obligation: Filter }> {
  const companies = await ownCompanies(store);
  if (companies.length === 0)
    throw new BadQuestion('Name your own companies first, with the setOwnCompanies mutation.');
  const ours = isIn(
    'party',
    companies.flatMap(({ parties }) => parties),
  );
  const bound = leadsTo('Obligation', 'obligor', ours);
  return {
    contract: reachedFrom('Element', 'contract', ours),
    obligation: or(eq('everyParty', true), side === Side.US ? bound : and(present('obligor'), not(bound))),
  };
}
