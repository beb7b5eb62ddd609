import groupBy from 'lodash/groupBy';
import sortBy from 'lodash/sortBy';
import uniqBy from 'lodash/uniqBy';
import { digest } from '../../graph/ids';
import { isWithin, parseName } from './names';
import type { Naming } from './Naming';

export interface Group {
  id: string;
  namings: Naming[];
  /** The merges and splits that shaped it. */
  corrections: string[];
  /** The name that the user gave it. */
  name?: string;
}

/**
 * Which namings are one party. A name that says less joins one that says more only if there is just one such:
 * "Acme" joins "Acme Inc.", but stays apart once there is also an "Acme LLC".
 */
export function groupNamings(namings: readonly Naming[]): Group[] {
  return Object.values(groupBy(namings, 'key')).flatMap((block) => {
    // People share names, so only a shared counterparty shows that two are one.
    const circles = Object.values(
      groupBy(block, ({ isPerson, traits }) => (isPerson ? traits[0]!.charAt(0) : '')),
    ).flatMap(tiedTogether);
    const groups = circles.flatMap((circle) => {
      const spellings = uniqBy(circle, ({ traits }) => traits.join('|')).map(({ traits }) => traits);
      const fullest = spellings.filter((a) => !spellings.some((b) => a !== b && isWithin(a, b)));
      return Object.values(
        groupBy(circle, ({ traits }) => {
          const fuller = fullest.filter((each) => isWithin(traits, each));
          return (fuller.length === 1 ? fuller[0]! : traits).join('|');
        }),
      );
    });
    return Object.entries(groupBy(groups, idByName)).flatMap(([id, namesakes]) =>
      namesakes.map((members) => ({
        id: namesakes.length === 1 ? id : digest(id, members[0]!.id),
        namings: members,
        corrections: [],
      })),
    );
  });
}

/** From the fullest name and not from a contract, so that it lasts while contracts come and go. */
function idByName(namings: Naming[]): string {
  const names = namings
    .map(({ name, isPerson }) => parseName(name, isPerson))
    .map(({ stem, traits }) => [...stem, ...traits].join(' ').trim());
  return digest(namings[0]!.isPerson ? 'person' : 'party', sortBy(names, ({ length }) => -length, String)[0]);
}

function tiedTogether(namings: Naming[]): Naming[][] {
  const byTie = new Map<string, Naming[]>();
  for (const naming of namings)
    for (const tie of naming.ties) (byTie.get(tie) ?? byTie.set(tie, []).get(tie)!).push(naming);
  const circleOf = new Map<Naming, string>();
  for (const first of namings) {
    const reached = circleOf.has(first) ? [] : [first];
    for (const naming of reached) {
      if (circleOf.has(naming)) continue;
      circleOf.set(naming, first.id);
      for (const tie of naming.ties) {
        for (const other of byTie.get(tie) ?? []) reached.push(other);
        byTie.delete(tie);
      }
    }
  }
  return Object.values(groupBy(namings, (naming) => circleOf.get(naming)));
}
