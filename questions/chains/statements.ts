import { and, isIn, leadsTo, not, present, type Filter } from '../../graph/filter';
import type { Node } from '../../graph/model';
import type { Store } from '../../graph/Store';

const END = ['id', 'event', 'row', 'text', 'setting', 'repeats', 'matches', 'chances'] as const;
export type End = Pick<Node<'Mention'>, (typeof END)[number]> & { event: string };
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
  const found = await endsWith(
    store,
    relations.flatMap(({ cause, effect }) => [cause, effect]),
  );
  const repeated = await endsWith(
    store,
    [...found.values()].flatMap(({ repeats }) => repeats ?? []),
  );
  const endAt = (id: string): End | undefined => repeated.get(found.get(id)?.repeats ?? '') ?? found.get(id);
  return relations.flatMap((relation) => {
    const [cause, effect] = [endAt(relation.cause), endAt(relation.effect)];
    return cause && effect && cause.event !== effect.event ? { ...relation, ends: { cause, effect } } : [];
  });
}

/** A mention that has not been joined yet is left out. */
async function endsWith(store: Store, ids: string[]): Promise<Map<string, End>> {
  const where = and(isIn('id', ids), present('event'));
  const mentions = ids.length === 0 ? [] : await store.find('Mention', { where, select: END });
  return new Map(mentions.map((each) => [each.id, each as End]));
}
