import type { Store } from '../../graph/Store';
import type { Embed } from '../../inference/loadEncoder';
import { BadQuestion } from '../BadQuestion';
import type { InCollection } from '../collections';
import { findEvent } from '../events';
import { eventsAbout, type Fit } from '../eventsAbout';

/** An event's id or a description, under the names of the arguments that give them. */
export type Sought = [byId: [name: string, id?: string | null], described: [name: string, about?: string | null]];

/** An event that fits this much worse than the best is about something else. */
const FIT_MARGIN = 0.25;

/** The events that are meant, and how well each fits, best first. */
export async function eventsMeant(
  store: Store,
  embed: Embed,
  [[idName, id], [aboutName, about]]: Sought,
  scope: InCollection,
  most: number,
): Promise<Map<string, Fit>> {
  if ((id == null) === (about == null))
    throw new BadQuestion(`Give either "${idName}" or "${aboutName}", to say which events are meant.`);
  if (about != null) {
    const fits = [...(await eventsAbout(store, embed, about, scope, aboutName))].slice(0, most);
    return new Map(fits.filter(([, { fit }]) => fit >= fits[0]![1].fit - FIT_MARGIN));
  }
  const found = await findEvent(store, id!);
  return new Map(found && [[found.id, { fit: 1 }]]);
}
