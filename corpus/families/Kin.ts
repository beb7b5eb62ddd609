import groupBy from 'lodash/groupBy';
import sortBy from 'lodash/sortBy';
import { eq, not, present } from '../../graph/filter';
import type { Node } from '../../graph/model';
import { outdated } from '../../graph/outdated';
import { FamilyRole } from '../../graph/portfolioVocabulary';
import type { Store } from '../../graph/Store';
import { CorrectionKind } from '../../graph/vocabulary';
import { correctionsWhere } from '../corrections/Said';
import { parseName } from '../parties/names';

const OWN = ['id', 'title', 'familyRole', 'isTemplate', 'agreementDate', 'effectiveDate', 'duplicateOf'] as const;
const CITED = ['id', 'contract', 'start', 'title', 'date', 'isMaster', 'companies', 'target'] as const;

export type Cited = Pick<Node<'CitedAgreement'>, (typeof CITED)[number]>;

export interface Signatory {
  /** Its party's id, and its name without what may be spelt in two ways. */
  keys: [string, string];
  isPerson: boolean;
  /** What tells a person from a relative: how the first and middle names begin, and "Jr.". */
  traits: string[];
}

/** A contract, with all by which its family is found. */
export interface Kin extends Pick<Node<'Contract'>, (typeof OWN)[number]> {
  parties: Signatory[];
  cited: Cited[];
  /** The contract that a user linked it to, or null for none. */
  saidLink?: string | null;
}

/** Every contract, in the order of ids. Links are few and cheap to find, so they are all found again each time. */
export async function kinIn(store: Store): Promise<Kin[]> {
  const contracts = await store.find('Contract', { where: not(outdated('Contract')), select: OWN });
  const select = ['contract', 'party', 'partyKey', 'value', 'isPerson', 'definedName', 'role'] as const;
  const named = groupBy(await store.find('Element', { where: present('party'), select }), 'contract');
  const cited = groupBy(await store.find('CitedAgreement', { select: CITED }), 'contract');
  const links = await correctionsWhere(store, eq('kind', CorrectionKind.LINK));
  const said = new Map(links.map((each) => [each.contract, 'to' in each ? each.to : null]));
  return sortBy(contracts, 'id').map((contract) => ({
    ...contract,
    parties: (named[contract.id] ?? [])
      // Someone who only signs for a company may have been taken for a party.
      .filter(
        ({ isPerson, definedName, role }, _, all) =>
          !isPerson ||
          (definedName ?? role) !== null ||
          all.some((each) => each.definedName !== null || each.role !== null) ||
          contract.familyRole === FamilyRole.AGREEMENT,
      )
      .map(({ party, partyKey, value, isPerson }): Signatory => {
        const [first = '', middle = '', generation = ''] = isPerson ? parseName(value!, true).traits : [];
        return {
          keys: [party!, partyKey! + first.charAt(0)],
          isPerson: isPerson!,
          traits: [first.slice(0, 2), middle.charAt(0), generation],
        };
      }),
    cited: sortBy(cited[contract.id], 'start'),
    saidLink: said.get(contract.id),
  }));
}

export function datesOf({ agreementDate, effectiveDate }: Pick<Kin, 'agreementDate' | 'effectiveDate'>): string[] {
  return [...new Set([agreementDate, effectiveDate])].filter((date) => date !== null);
}
