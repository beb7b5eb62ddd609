import { correctionsWhere } from '../../corpus/corrections/Said';
import { isWithin, parseName, partyKey } from '../../corpus/parties/names';
import { and, eq, isIn, present } from '../../graph/filter';
import type { Store } from '../../graph/Store';
import { CorrectionKind } from '../../graph/vocabulary';

export interface OwnCompany {
  name: string;
  /** The ids of the parties that it means. */
  parties: string[];
}

/** The companies that the user last named. They are matched when asked for, so later contracts count too. */
export async function ownCompanies(store: Store): Promise<OwnCompany[]> {
  const said = (await correctionsWhere(store, eq('kind', CorrectionKind.OWN_COMPANIES))).at(-1);
  const names = said && 'names' in said ? said.names : [];
  const where = and(
    isIn(
      'partyKey',
      names.flatMap((name) => [partyKey(name, false), partyKey(name, true)]),
    ),
    present('party'),
  );
  const elements = await store.find('Element', { where, select: ['party', 'partyKey', 'value', 'isPerson'] });
  return names.map((name) => {
    const meant = elements.filter(({ partyKey: key, value, isPerson }) => {
      const [ours, theirs] = [name, value!].map((each) => parseName(each, isPerson!).traits) as [string[], string[]];
      // "Pell" may be a company's short name, but not that of everyone with the surname.
      return (
        key === partyKey(name, isPerson!) &&
        !(isPerson && ours[0] === '') &&
        (isWithin(ours, theirs) || isWithin(theirs, ours))
      );
    });
    return { name, parties: [...new Set(meant.map(({ party }) => party!))].sort() };
  });
}
