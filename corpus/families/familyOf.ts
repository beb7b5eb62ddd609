import partition from 'lodash/partition';
import type { Node } from '../../graph/model';
import { FamilyRole, standsAlone } from '../../graph/portfolioVocabulary';
import { ElementKind } from '../../graph/vocabulary';
import { valuesOf } from '../facts/valuesOf';
import { TERM_KINDS, termOf } from '../term/termOf';
import { familyProvisions } from './familyProvisions';
import type { Lineage } from './Lineage';
import { readInOrder, type Papers, type Reading } from './readInOrder';
import type { Strike } from './strike';

export interface Settled {
  family: Node<'Family'>;
  terms: Node<'Term'>[];
  /** By contract: the schedule whose term it has, where that is not the family's. */
  ownTerms: Map<string, string>;
  provisions: Node<'Provision'>[];
  strikes: Strike[];
  /** By contract: the later full text that takes its place. */
  superseded: Map<string, string>;
}

/** A schedule is amended and ended apart from its master, and fills only the gaps in the master's values. */
export function familyOf({ master, members, follows, shape }: Lineage, papersOf: Papers): Settled {
  const schedules = members.filter(({ id, familyRole }) => familyRole === FamilyRole.SCHEDULE && id !== master.id);
  const scheduleOf = (id: string): string | undefined =>
    schedules.find((each) => each.id === id)?.id ?? schedules.find((each) => each.id === follows.get(id))?.id;
  const [ofSchedules, ofMaster] = partition(members, ({ id }) => id !== master.id && scheduleOf(id));
  const main = readInOrder(ofMaster, papersOf);
  const parts = schedules.map(({ id }) => ({
    id,
    ...readInOrder(
      ofSchedules.filter((each) => scheduleOf(each.id) === id),
      papersOf,
    ),
  }));

  const values = new Map([
    ...parts.flatMap((part) => [...part.values].filter(([kind]) => !TERM_KINDS.includes(kind))),
    ...main.values,
  ]);
  const dated = parts.filter(
    (part) => part.termination ?? (part.values.has(ElementKind.TERMINATION_DATE) || part.values.has(ElementKind.TERM)),
  );
  const masterAbsent = !standsAlone(master.familyRole);
  const all = [main, ...parts];
  const standing = all.flatMap((each) => (each === main || !each.termination ? each.inForce.toReversed() : []));
  return {
    family: {
      id: master.id,
      master: master.id,
      term: master.id,
      masterAbsent,
      documentCount: members.length,
      ...valuesOf((kind) => values.get(kind)),
      current: JSON.stringify(Object.values(ElementKind).flatMap((kind) => values.get(kind) ?? [])),
      shape,
    },
    terms: [
      termOf(master.id, main.values, main.termination),
      ...dated.map((part) => termOf(part.id, part.values, terminationOf(part, main))),
    ],
    ownTerms: new Map(
      dated.flatMap(({ id }) =>
        ofSchedules.flatMap((each) => (scheduleOf(each.id) === id ? [[each.id, id] as const] : [])),
      ),
    ),
    provisions: familyProvisions(
      master.id,
      standing.flatMap((id) => papersOf(id).provisions),
      all.flatMap(({ strikes }) => strikes),
      masterAbsent,
    ),
    strikes: all.flatMap(({ strikes }) => strikes),
    superseded: main.superseded,
  };
}

/** A schedule ends with its master, unless it has ended before. */
function terminationOf(schedule: Reading, master: Reading): Reading['termination'] {
  const end = schedule.values.has(ElementKind.RENEWAL)
    ? null
    : schedule.values.get(ElementKind.TERMINATION_DATE)?.value;
  const hasEnded = end && master.termination?.value && end <= master.termination.value;
  return schedule.termination ?? (hasEnded ? undefined : master.termination);
}
