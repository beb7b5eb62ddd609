import { and, present, reachedFrom } from '../graph/filter';
import { mentionIdOf } from '../graph/ids';
import { getOne, neighbours } from '../graph/lookup';
import type { Node } from '../graph/model';
import type { Store } from '../graph/Store';
import type { Embed } from '../inference/loadEncoder';
import { inCollection, type InCollection } from './collections';
import { eventsAbout } from './eventsAbout';
import { pageOf, pageOfList, type Page, type PageRequest } from './pages';

export interface EventsQuestion extends PageRequest, InCollection {
  about?: string | null;
}

/** The events that fit a description, best first; with none, the most reported first. */
export async function events(store: Store, embed: Embed, question: EventsQuestion): Promise<Page<Node<'Event'>>> {
  if (question.about != null) {
    const scores = await eventsAbout(store, embed, question.about, question);
    return pageOfList(
      await neighbours(store, 'Event', 'id', scores.keys()),
      ({ id }) => -scores.get(id)!.fit,
      question,
    );
  }
  const mentions = inCollection('Mention', 'report', question);
  const where = and(present('reportCount'), mentions && reachedFrom('Mention', 'event', mentions));
  return pageOf(
    store,
    'Event',
    where,
    [
      ['reportCount', 'desc'],
      ['id', 'asc'],
    ],
    question,
  );
}

/** An event's id changes when it gains an earlier mention, but every id that it has had still finds it. */
export async function findEvent(store: Store, id: string): Promise<Node<'Event'> | undefined> {
  const mention = await getOne(store, 'Mention', mentionIdOf(id));
  return mention?.event ? getOne(store, 'Event', mention.event) : undefined;
}
