import { correct } from '../../corpus/corrections/correct';
import { getOne } from '../../graph/lookup';
import type { Node } from '../../graph/model';
import { FamilyRole } from '../../graph/portfolioVocabulary';
import type { Store } from '../../graph/Store';
import { CorrectionKind } from '../../graph/vocabulary';
import { BadQuestion } from '../BadQuestion';
import { provisionName } from '../portfolio/provisions';
import { correctContract, quoteIn } from './ofContracts';
import { saidText } from './saidValue';

export const MOST_OWN_COMPANIES = 1000;

type Made = Promise<Node<'Correction'>>;

/** A copy is in its original's family, so it is the original that is linked. */
export async function linkContract(
  store: Store,
  id: string,
  to: string | null,
  role: FamilyRole | null | undefined,
): Made {
  const contract = (await getOne(store, 'Contract', id))?.duplicateOf ?? id;
  return correctContract(store, contract, async () => {
    const { familyRole } = (await getOne(store, 'Contract', contract))!;
    if (to === null) return { kind: CorrectionKind.LINK, to, role: role ?? familyRole };
    const other = await getOne(store, 'Contract', to);
    if (!other) throw new BadQuestion(`No contract has the id "${to}".`);
    if ((other.duplicateOf ?? to) === contract)
      throw new BadQuestion('A contract cannot be linked to itself or to a copy of itself.');
    if ((role ?? familyRole) === FamilyRole.AGREEMENT)
      throw new BadQuestion('Say in "as" what it is to the other: AMENDMENT, RESTATEMENT, SCHEDULE or TERMINATION.');
    return { kind: CorrectionKind.LINK, to, role: role ?? familyRole };
  });
}

export function setProvision(store: Store, contract: string, name: string, has: boolean, quote: string | null): Made {
  const provision = provisionName(name);
  return correctContract(store, contract, (text) => ({
    kind: CorrectionKind.PROVISION,
    provision,
    has,
    quote: quoteIn(text, quote),
  }));
}

export function setOwnCompanies(store: Store, said: readonly string[]): Made {
  if (said.length > MOST_OWN_COMPANIES) throw new BadQuestion(`You may name ${MOST_OWN_COMPANIES} companies at most.`);
  const names = [...new Set(said.map((name) => saidText('names', name)))];
  return correct(store, null, () => Promise.resolve({ kind: CorrectionKind.OWN_COMPANIES, names }));
}
