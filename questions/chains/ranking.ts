import { documentOf } from '../../graph/ids';
import type { Node } from '../../graph/model';
import { termsOf } from '../../ingest/reports/terms';
import { eventsOf, type Chain } from './Chain';

export interface Ranked {
  chain: Chain;
  /** How well the event that it was sought from fits the question. */
  fit: number;
  rank: number;
}

const MANY_REPORTS = 10;
const REPEAT_PENALTY = 0.7;
/** Events whose labels have this share of their terms in common read as one. */
const LEAST_LIKENESS = 0.6;

const terms = new WeakMap<Node<'Event'>, string[]>();

function termsAt(event: Node<'Event'>): string[] {
  return terms.get(event) ?? terms.set(event, termsOf(event.label)).get(event)!;
}

/** Under 1 for an event that says too little to be told from others, and over 1 for one that many reports tell of. */
function weightOf(event: Node<'Event'>): number {
  if (event.reportCount > 1) return Math.min(event.reportCount, MANY_REPORTS) ** 0.08;
  return termsAt(event).length < 2 ? 0.6 : 1;
}

/** By fit, by confidence, by its weakest join, by its events' weight, and by how many links and reports it runs through. */
export function rankOf(chain: Chain, fit: number): number {
  const { links, joins, confidence } = chain;
  const weakest = Math.min(1, ...joins.map((join) => join.confidence));
  const reports = 1 + joins.filter(({ asEffect, asCause }) => documentOf(asEffect) !== documentOf(asCause)).length;
  const weight = eventsOf(chain).reduce((product, event) => product * weightOf(event), 1) ** (2 / (links.length + 1));
  return fit ** 4 * confidence ** 0.7 * weakest * weight * links.length ** 0.45 * reports ** 0.55;
}

function readAlike(a: Node<'Event'>, b: Node<'Event'>): boolean {
  if (a.id === b.id) return true;
  const [x, y] = [termsAt(a), termsAt(b)];
  return x.filter((term) => y.includes(term)).length >= LEAST_LIKENESS * Math.max(1, x.length, y.length);
}

/** The best chains, passing over any that is part of one already taken and marking down those that tell the same steps. */
export function varied(ranked: readonly Ranked[], count: number): Chain[] {
  const taken: Chain[] = [];
  let left = ranked.map(({ chain, rank }) => ({ chain, rank }));
  while (taken.length < count && left.length > 0) {
    const { chain: best } = left.reduce((a, b) => (b.rank > a.rank ? b : a));
    taken.push(best);
    const path = eventsOf(best)
      .map(({ id }) => `<${id}>`)
      .join('');
    left = left.filter((candidate) => {
      const { links } = candidate.chain;
      const told = links.filter(({ cause, effect }) =>
        best.links.some((link) => readAlike(link.effect, effect) && readAlike(link.cause, cause)),
      );
      candidate.rank *= REPEAT_PENALTY ** ((2 * told.length) / links.length);
      return (
        told.length < links.length ||
        !path.includes(
          eventsOf(candidate.chain)
            .map(({ id }) => `<${id}>`)
            .join(''),
        )
      );
    });
  }
  return taken;
}
