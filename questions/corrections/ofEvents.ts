import { correct } from '../../corpus/corrections/correct';
import { anchorAt } from '../../corpus/events/anchors';
import { eq } from '../../graph/filter';
import { getOne } from '../../graph/lookup';
import type { Node } from '../../graph/model';
import type { Store } from '../../graph/Store';
import { CorrectionKind } from '../../graph/vocabulary';
import { BadQuestion } from '../BadQuestion';
import { findEvent } from '../events';
import { saidText } from './saidValue';

export const MOST_MERGED_EVENTS = 100;

export function mergeEvents(store: Store, ids: string[], said: string | null): Promise<Node<'Correction'>> {
  const howMany = new BadQuestion(`Give 2 to ${MOST_MERGED_EVENTS} different events to merge.`);
  if (ids.length > MOST_MERGED_EVENTS) throw howMany;
  const label = said === null ? null : saidText('label', said);
  return correct(store, null, async () => {
    const events = new Map(
      (await Promise.all(ids.map((id) => mentionsOf(store, id)))).map((all) => [all[0]!.event, all]),
    );
    if (events.size < 2) throw howMany;
    return { kind: CorrectionKind.MERGE_EVENTS, mentions: [...events.values()].flat().map(anchorAt), label };
  });
}

export function splitEvent(store: Store, event: string, ids: string[]): Promise<Node<'Correction'>> {
  return correct(store, null, async () => {
    const [all, wanted] = [await mentionsOf(store, event), new Set(ids)];
    const own = new Set(all.map(({ id }) => id));
    const stranger = ids.find((id) => !own.has(id));
    if (stranger !== undefined) throw new BadQuestion(`"${stranger}" is not the id of one of this event's mentions.`);
    if (wanted.size === 0 || wanted.size === all.length)
      throw new BadQuestion("Give some of the event's mentions, and leave it at least one.");
    return {
      kind: CorrectionKind.SPLIT_EVENT,
      mentions: all.filter(({ id }) => wanted.has(id)).map(anchorAt),
      label: null,
    };
  });
}

export function rejectRelation(store: Store, id: string): Promise<Node<'Correction'>> {
  return correct(store, null, async () => {
    const relation = await getOne(store, 'CausalRelation', id);
    if (!relation) throw new BadQuestion(`No relation has the id "${id}".`);
    if (relation.rejection) throw new BadQuestion(`The correction "${relation.rejection}" has rejected it already.`);
    const [cause, effect] = await Promise.all(
      [relation.cause, relation.effect].map((end) => getOne(store, 'Mention', end)),
    );
    return { kind: CorrectionKind.REJECT_RELATION, cause: anchorAt(cause!), effect: anchorAt(effect!) };
  });
}

async function mentionsOf(store: Store, id: string): Promise<Node<'Mention'>[]> {
  const event = await findEvent(store, id);
  if (!event) throw new BadQuestion(`No event has the id "${id}".`);
  return store.find('Mention', { where: eq('event', event.id), order: [['id', 'asc']] });
}
