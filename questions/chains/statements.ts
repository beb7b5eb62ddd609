import { and, isIn, leadsTo, not, present, type Filter } from '../../graph/filter';
import type { Key, Node } from '../../graph/model';
import type { Store } from '../../graph/Store';

const END = ['id', 'event', 'row', 'text', 'setting', 'repeats'] as const;
/** Both mentions of a match have it, and a hub's have many. So only the end that a search goes on from reads them. */
const MATCHES = ['matches', 'chances'] as const;
export type End = Pick<Node<'Mention'>, (typeof END)[number]> &
  Partial<Pick<Node<'Mention'>, (typeof MATCHES)[number]>> & { event: string };
export type Side = 'cause' | 'effect';

/** A relation with its two mentions. */
export interface Statement extends Node<'CausalRelation'> {
  ends: Record<Side, End>;
}

export const NOT_REJECTED = not(present('rejection'));

/** One step of a search reads this many relations at most, the surest, which bounds its time on a hub. */
const MOST_RELATIONS_A_STEP = 5000;

/** The relations that have one of these events on one side, are in a report that passes, and are not rejected. Surest first. */
export async function statementsOf(
  store: Store,
  events: string[],
  side: Side,
  reports?: Filter,
  whole = false,
): Promise<Statement[]> {
  const near = await store.find('Mention', { where: isIn('event', events), select: ['id'] });
  const relations = await store.find('CausalRelation', {
    where: and(
      isIn(
        side,
        near.map(({ id }) => id),
      ),
      NOT_REJECTED,
      reports && leadsTo('CausalRelation', 'report', reports),
    ),
    order: [
      ['confidence', 'desc'],
      ['id', 'asc'],
    ],
    limit: whole ? undefined : MOST_RELATIONS_A_STEP,
  });
  const endsOn = (each: Side): Promise<(id: string) => End | undefined> =>
    endsAt(
      store,
      relations.map((relation) => relation[each]),
      each === side ? END : [...END, ...MATCHES],
    );
  const [causeAt, effectAt] = await Promise.all([endsOn('cause'), endsOn('effect')]);
  return relations.flatMap((relation) => {
    const [cause, effect] = [causeAt(relation.cause), effectAt(relation.effect)];
    return cause && effect && cause.event !== effect.event ? { ...relation, ends: { cause, effect } } : [];
  });
}

/** A mention that is only said again stands for the first. One that has not been joined yet is left out. */
async function endsAt(
  store: Store,
  ids: string[],
  select: readonly Key<'Mention'>[],
): Promise<(id: string) => End | undefined> {
  async function endsWith(some: string[]): Promise<Map<string, End>> {
    const where = and(isIn('id', some), present('event'));
    const mentions = some.length === 0 ? [] : await store.find('Mention', { where, select });
    return new Map(mentions.map((each) => [each.id, each as End]));
  }
  const found = await endsWith(ids);
  const repeated = await endsWith([...found.values()].flatMap(({ repeats }) => repeats ?? []));
  return (id) => repeated.get(found.get(id)?.repeats ?? '') ?? found.get(id);
}
