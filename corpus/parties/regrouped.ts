import difference from 'lodash/difference';
import sortBy from 'lodash/sortBy';
import { digest } from '../../graph/ids';
import { CorrectionKind } from '../../graph/vocabulary';
import type { Anchor, Correction } from '../corrections/Said';
import type { Group } from './groupNamings';
import type { Naming } from './Naming';

export type PartyCorrection = Extract<Correction, { sides: unknown }>;

/** The groups after a user's merge or split. A merged party has the id of the first, and a split one keeps its own. */
export function regrouped(groups: Group[], correction: PartyCorrection): Group[] {
  const all = groups.flatMap(({ namings }) => namings);
  const merges = correction.kind === CorrectionKind.MERGE;
  const meant = new Set(correction.sides.flatMap((side) => namingsAt(side, all, merges)));
  const groupOf = new Map(groups.flatMap((group) => group.namings.map((naming) => [naming, group])));
  const touched = [...new Set([...meant].map((naming) => groupOf.get(naming)!))];
  if (touched.length === 0) return groups;

  const shaped = (id: string, namings: Naming[], from: Group[], name?: string): Group => ({
    id,
    namings: sortBy(namings, 'id'),
    corrections: [...new Set(from.flatMap((group) => group.corrections)), correction.id],
    name: name ?? from.find((group) => group.name)?.name,
  });
  const changed = merges
    ? [
        shaped(
          touched[0]!.id,
          touched.flatMap(({ namings }) => namings),
          touched,
          correction.name ?? undefined,
        ),
      ]
    : [
        shaped(digest(touched[0]!.id, correction.sides), [...meant], []),
        ...touched.map((group) =>
          shaped(
            group.id,
            group.namings.filter((each) => !meant.has(each)),
            [group],
          ),
        ),
      ];
  return [...difference(groups, touched), ...changed.filter(({ namings }) => namings.length > 0)];
}

/** A merge of companies outlives the contracts that it was made on: it then goes by the name alone. */
function namingsAt(anchors: readonly Anchor[], all: readonly Naming[], orByName: boolean): Naming[] {
  const names = new Set(anchors.map(({ key, traits }) => key + traits));
  const places = new Set(anchors.map(({ key, traits, contract }) => key + traits + contract));
  const named = all.filter(({ anchor: { key, traits } }) => names.has(key + traits));
  const anchored = named.filter(({ anchor: { key, traits, contract } }) => places.has(key + traits + contract));
  return anchored.length > 0 || !orByName ? anchored : named.filter(({ isPerson }) => !isPerson);
}
