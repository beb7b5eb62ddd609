import type { Store } from '../../graph/Store';
import type { Embed } from '../../inference/loadEncoder';
import { BadQuestion } from '../BadQuestion';
import type { InCollection } from '../collections';
import { findEvent } from '../events';
import { eventsAbout, type Fit } from '../eventsAbout';

/** An event that fits this much worse than the best is about something else. */
const FIT_MARGIN = 0.25;

/** The events that a question means by one of two arguments, an id or a description, and how well each fits, best first. */
export async function eventsMeant<Name extends string>(
  store: Store,
  embed: Embed,
  question: InCollection & Partial<Record<NoInfer<Name>, string | null>>,
  [idName, aboutName]: [Name, Name],
  most: number,
): Promise<Map<string, Fit>> {
  const [id, about] = [question[idName], question[aboutName]];
  if ((id == null) === (about == null))
    throw new BadQuestion(`Give either "${idName}" or "${aboutName}", to say which events are meant.`);
  if (about != null) {
    const fits = [...(await eventsAbout(store, embed, about, question, aboutName))].slice(0, most);
    return new Map(fits.filter(([, { fit }]) => fit >= fits[0]![1].fit - FIT_MARGIN));
  }
  const found = await findEvent(store, id!);
  return new Map(found && [[found.id, { fit: 1 }]]);
}
