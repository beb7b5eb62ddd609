import type { Store } from '../../graph/Store';
import { findEvent } from '../events';
import { checkScope, Direction, linksFrom, type Link, type LinkScope } from './links';

/** Sought from the end that has fewer mentions, since the other may be a hub. */
export async function linksBetween(
  store: Store,
  question: LinkScope & { cause: string; effect: string },
): Promise<Link[]> {
  checkScope(question);
  const [cause, effect] = await Promise.all([findEvent(store, question.cause), findEvent(store, question.effect)]);
  if (!cause || !effect) return [];
  const links = await (cause.mentionCount <= effect.mentionCount
    ? linksFrom(store, [cause.id], Direction.EFFECTS, question)
    : linksFrom(store, [effect.id], Direction.CAUSES, question));
  return links.filter((link) => link.cause.id === cause.id && link.effect.id === effect.id);
}
