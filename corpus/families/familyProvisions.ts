import groupBy from 'lodash/groupBy';
import sortBy from 'lodash/sortBy';
import type { Node } from '../../graph/model';
import { AlterationKind, Doubt, Presence, PROVISION_NAMES } from '../../graph/portfolioVocabulary';
import { holds, type Place, type Strike } from './strike';

type Provision = Node<'Provision'>;

const DOUBTS = Object.values(Doubt);

/** What a family has or may have. `own` is what its standing documents have, with the latest document's first. */
export function familyProvisions(
  family: string,
  own: readonly Provision[],
  strikes: readonly Strike[],
  masterAbsent: boolean,
): Provision[] {
  const placesOf = (kind: AlterationKind): Place[] =>
    strikes.flatMap(({ alteration, places }) => (alteration.kind === kind ? places : []));
  // "Section 9 (Non-Compete) is deleted" reads like what it deletes.
  const deletions = strikes.flatMap(({ alteration }) => (alteration.kind === AlterationKind.DELETES ? alteration : []));
  const [deleted, replaced] = [[...placesOf(AlterationKind.DELETES), ...deletions], placesOf(AlterationKind.REPLACES)];

  function standing(provision: Provision): Provision[] {
    if (provision.doubt === Doubt.PART_OF_ANOTHER) return [];
    const isIn = (places: Place[], i: number): boolean =>
      places.some((place) => holds(place, { contract: provision.contract!, start: provision.starts[i]! }));
    const kept = (_: unknown, i: number): boolean => !isIn(deleted, i) && !isIn(replaced, i);
    const [sentences, starts] = [provision.sentences.filter(kept), provision.starts.filter(kept)];
    if (sentences.length > 0 || provision.sentences.length === 0 || provision.doubt === Doubt.UNREADABLE)
      return [{ ...provision, sentences, starts }];
    // New wording that the model does not recognise is no proof that the provision is gone.
    const reworded = provision.starts.some((_, i) => !isIn(deleted, i));
    return reworded ? [{ ...provision, presence: Presence.UNSURE, doubt: Doubt.REWORDED, confidence: 0 }] : [];
  }

  const byName = groupBy(own.flatMap(standing), 'name');
  return PROVISION_NAMES.flatMap((name, i) => {
    const [best] = sortBy(byName[name], ({ doubt }) => (doubt ? DOUBTS.indexOf(doubt) : -1));
    const absent = { presence: Presence.UNSURE, doubt: Doubt.MASTER_ABSENT, confidence: 0, sentences: [], starts: [] };
    const provision = best ?? (masterAbsent ? absent : undefined);
    return provision ? { ...provision, id: `${family}-y${i}`, contract: null, family, name } : [];
  });
}
