import { and, eq, not, reachedFrom, type Filter } from '../../graph/filter';
import type { Node } from '../../graph/model';
import { Presence, PROVISION_NAMES } from '../../graph/portfolioVocabulary';
import { nameAmong } from '../categories';

export const provisionName = nameAmong(PROVISION_NAMES, 'provision', 'provisions');

export type Holding = Pick<Node<'Provision'>, 'name' | 'presence' | 'doubt' | 'sentences'> & {
  confidence: number | null;
};

/** A test of a contract or a family, which is named by the provision's edge to it. */
export function withPresence(owner: 'contract' | 'family', said: string, presence: Presence): Filter {
  const named = eq('name', provisionName(said));
  return presence === Presence.LACKS
    ? not(reachedFrom('Provision', owner, named))
    : reachedFrom('Provision', owner, and(named, eq('presence', presence)));
}

/** The named provisions, or all, from those that are stored of one contract or family. */
export function holdings(stored: readonly Node<'Provision'>[], names: readonly string[] | null | undefined): Holding[] {
  const byName = new Map(stored.map((each) => [each.name, each]));
  return (names ? [...new Set(names.map(provisionName))] : PROVISION_NAMES).map(
    (name) => byName.get(name) ?? { name, presence: Presence.LACKS, doubt: null, confidence: null, sentences: [] },
  );
}
