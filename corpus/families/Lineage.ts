import partition from 'lodash/partition';
import sortBy from 'lodash/sortBy';
import { digest } from '../../graph/ids';
import { FamilyRole, LinkBasis, standsAlone } from '../../graph/portfolioVocabulary';
import { datesOf, type Kin } from './Kin';
import type { Link } from './linksOf';
import { numberIn } from './titles';

/** A family's documents, before its values are worked out. */
export interface Lineage {
  /** Its latest full text, or its first document if it has none. */
  master: Kin;
  /** In the order in which they take effect. */
  members: Kin[];
  copies: Kin[];
  /** By member: the document that it cites or was linked to. */
  follows: Map<string, string>;
  shape: string;
}

const ROLES = Object.values(FamilyRole);

/** Groups contracts by their links. `all` is in the order of ids. */
export function lineagesOf(all: readonly Kin[], links: ReadonlyMap<string, Link[]>): Lineage[] {
  const groups = new Map(all.map((kin) => [kin.id, [kin]]));
  for (const [id, own] of links)
    for (const { to } of own) {
      const [smaller, larger] = sortBy([groups.get(id)!, groups.get(to)!], 'length') as [Kin[], Kin[]];
      if (smaller === larger) continue;
      larger.push(...smaller);
      for (const kin of smaller) groups.set(kin.id, larger);
    }
  return [...new Set(groups.values())].map((group) => {
    const [copies, originals] = partition(
      sortBy(group, 'id'),
      ({ id }) => links.get(id)?.[0]?.basis[0] === LinkBasis.COPY,
    );
    const members = inOrder(originals, links);
    return {
      master:
        members.findLast(({ familyRole }) => standsAlone(familyRole)) ??
        members.find(({ familyRole }) => familyRole !== FamilyRole.SCHEDULE) ??
        members[0]!,
      members,
      copies,
      follows: new Map(
        members.flatMap(({ id }) => {
          const link = links.get(id)?.[0];
          return link && link.basis[0] !== LinkBasis.SAME_MASTER ? [[id, link.to] as const] : [];
        }),
      ),
      shape: digest([...members, ...copies].map(({ id }) => [id, links.get(id)?.[0]])),
    };
  });
}

/** By date, but never before the document that it follows. An undated agreement comes first, and any other last. */
function inOrder(members: Kin[], links: ReadonlyMap<string, Link[]>): Kin[] {
  const byId = new Map(members.map((each) => [each.id, each]));
  function placeOf(kin: Kin, depth = 0): { date: string; depth: number } {
    // The tagger may take the master's date for an amendment's own.
    const own = datesOf(kin).find((date) => !kin.cited.some((cited) => cited.isMaster && cited.date === date));
    const date = own ?? (kin.familyRole === FamilyRole.AGREEMENT ? '' : '9999');
    const link = links.get(kin.id)?.find(({ basis }) => basis[0] !== LinkBasis.SAME_MASTER);
    const earlier = link && depth < members.length ? placeOf(byId.get(link.to)!, depth + 1) : undefined;
    return earlier && earlier.date >= date ? earlier : { date, depth };
  }
  const places = new Map(members.map((each) => [each, placeOf(each)]));
  return sortBy(
    members,
    (kin) => places.get(kin)!.date,
    (kin) => places.get(kin)!.depth,
    ({ familyRole }) => ROLES.indexOf(familyRole),
    ({ title }) => numberIn(title) ?? 0,
  );
}
