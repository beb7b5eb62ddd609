import { correct } from '../../corpus/corrections/correct';
import type { Anchor } from '../../corpus/corrections/Said';
import { anchorOf } from '../../corpus/parties/Naming';
import { eq } from '../../graph/filter';
import type { Node } from '../../graph/model';
import type { Store } from '../../graph/Store';
import { CorrectionKind } from '../../graph/vocabulary';
import { BadQuestion } from '../BadQuestion';
import { MOST_PARTIES } from './ofContracts';
import { saidText } from './saidValue';

export function mergeParties(store: Store, ids: string[], said: string | null): Promise<Node<'Correction'>> {
  const parties = [...new Set(ids)];
  if (parties.length < 2 || parties.length > MOST_PARTIES)
    throw new BadQuestion(`Give 2 to ${MOST_PARTIES} different parties to merge.`);
  const name = said === null ? null : saidText('name', said);
  return correct(store, null, async () => ({
    kind: CorrectionKind.MERGE,
    sides: await Promise.all(parties.map((id) => anchorsOf(store, id))),
    name,
  }));
}

export function splitParty(store: Store, party: string, contracts: string[]): Promise<Node<'Correction'>> {
  return correct(store, null, async () => {
    const all = await anchorsOf(store, party);
    const [naming, wanted] = [new Set(all.map(({ contract }) => contract)), new Set(contracts)];
    const stranger = contracts.find((id) => !naming.has(id));
    if (stranger !== undefined) throw new BadQuestion(`"${stranger}" is not the id of one of this party's contracts.`);
    if (wanted.size === 0 || wanted.size === naming.size)
      throw new BadQuestion("Give some of the party's contracts, and leave it at least one.");
    return { kind: CorrectionKind.SPLIT, sides: [all.filter(({ contract }) => wanted.has(contract))] };
  });
}

async function anchorsOf(store: Store, party: string): Promise<Anchor[]> {
  const elements = await store.find('Element', { where: eq('party', party), order: [['id', 'asc']] });
  if (elements.length === 0) throw new BadQuestion(`No party has the id "${party}".`);
  return elements.map(anchorOf);
}
