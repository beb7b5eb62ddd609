import { isBefore } from '../../corpus/events/bounds';
import type { Node } from '../../graph/model';
import { RelationKind, Stance } from '../../graph/vocabulary';
import type { Link } from './links';
import type { End } from './statements';

/** Where one link's effect is taken for the next one's cause. */
export interface Join {
  event: Node<'Event'>;
  /** The ids of the two mentions that match best. */
  asEffect: string;
  asCause: string;
  confidence: number;
}

export interface Chain {
  /** From first cause to last effect. */
  links: Link[];
  joins: Join[];
  confidence: number;
}

/** Of two mentions that are in one event only by way of others. */
export const INDIRECT = 0.15;
const MOST_COMPARED = 30;

export function chainOf(link: Link): Chain {
  return { links: [link], joins: [], confidence: link.confidence };
}

export function eventsOf({ links }: Chain): Node<'Event'>[] {
  return [links[0]!.cause, ...links.map(({ effect }) => effect)];
}

/** One chain followed by another that starts where it ends, unless the whole would not hold. */
export function joined(first: Chain, second: Chain): Chain | undefined {
  const links = [...first.links, ...second.links];
  if (!holds(links)) return undefined;
  const join = joinOf(first.links.at(-1)!, second.links[0]!);
  const confidence = first.confidence * join.confidence * second.confidence;
  return { links, joins: [...first.joins, join, ...second.joins], confidence };
}

/** Nothing follows from what did not happen, no event comes twice, and none comes before an earlier cause. */
function holds(links: Link[]): boolean {
  const seen = new Set([links[0]!.cause.id]);
  let notBefore: string | null = null;
  return links.every(({ cause, effect, kind, stance }, i) => {
    const isPurpose = kind === RelationKind.PURPOSE;
    // What is done for a goal is real, and may have effects. The goal is not, and is no one's effect.
    const goesOn = effect.happened && stance === Stance.STATED && (kind === RelationKind.CAUSE || isPurpose);
    if ((isPurpose && i > 0) || (!goesOn && i < links.length - 1) || seen.has(effect.id)) return false;
    seen.add(effect.id);
    if (!isPurpose && (cause.earliest ?? '') > (notBefore ?? '')) notBefore = cause.earliest;
    return !isBefore(effect.latest, notBefore);
  });
}

const known = new WeakMap<Link, Map<Link, Join>>();

function joinOf(before: Link, after: Link): Join {
  const joins = known.get(before) ?? known.set(before, new Map()).get(before)!;
  let best = joins.get(after);
  if (best) return best;
  const event = before.effect;
  const chanceOf = (a: End, b: End): number => {
    // A user has vouched for an event that they merged or split.
    if (a.id === b.id || event.corrections.length > 0) return 1;
    const [{ matches = [], chances = [] }, other] = a.matches ? [a, b] : [b, a];
    return (chances[matches.indexOf(other.id)] ?? 100 * INDIRECT) / 100;
  };
  for (const { ends: earlier } of before.statements.slice(0, MOST_COMPARED)) {
    for (const { ends: later } of after.statements.slice(0, MOST_COMPARED)) {
      const confidence = chanceOf(earlier.effect, later.cause);
      if (!best || confidence > best.confidence)
        best = { event, asEffect: earlier.effect.id, asCause: later.cause.id, confidence };
    }
  }
  joins.set(after, best!);
  return best!;
}
