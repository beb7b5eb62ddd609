import groupBy from 'lodash/groupBy';
import sortBy from 'lodash/sortBy';
import type { Store } from '../../graph/Store';
import type { Embed } from '../../inference/loadEncoder';
import { within } from '../BadQuestion';
import type { Fit } from '../eventsAbout';
import { pageSize } from '../pages';
import { MOST_LINKS, MOST_STARTS } from './causalChains';
import { joined, type Chain } from './Chain';
import { checkScope, Direction, type LinkScope } from './links';
import { rankOf, varied, type Ranked } from './ranking';
import { eventsMeant } from './starts';
import { walk } from './walk';

export interface PathsQuestion extends LinkScope {
  from?: string | null;
  fromAbout?: string | null;
  to?: string | null;
  toAbout?: string | null;
  maxLinks?: number | null;
  first?: number | null;
}

export const USUAL_PATH_LINKS = 4;

const BEAM = 1000;
/** Of the chains that end at one event, only the best are tried with each that leads to it. */
const MOST_TAILS = 20;

/** The chains from one event to another, sought from both ends so that each goes only half the way. */
export async function causalPaths(store: Store, embed: Embed, question: PathsQuestion): Promise<Chain[]> {
  checkScope(question);
  const maxLinks = within('maxLinks', question.maxLinks ?? USUAL_PATH_LINKS, 1, MOST_LINKS);
  const count = pageSize(question);
  const meant = (end: 'from' | 'to'): Promise<Map<string, Fit>> =>
    eventsMeant(store, embed, question, [end, `${end}About`], MOST_STARTS);
  const [sources, targets] = await Promise.all([meant('from'), meant('to')]);
  if (sources.size === 0 || targets.size === 0) return [];

  const half = Math.ceil(maxLinks / 2);
  const [heads, tails] = await Promise.all([
    walk(store, { starts: sources, direction: Direction.EFFECTS, steps: half, beam: BEAM }, question),
    walk(store, { starts: targets, direction: Direction.CAUSES, steps: maxLinks - half, beam: BEAM }, question),
  ]);
  const tailsFrom = groupBy(
    sortBy(tails, ({ rank }) => -rank),
    ({ chain }) => chain.links[0]!.cause.id,
  );
  // Between two given events, the shorter way is the better.
  const ranked = (chain: Chain | undefined, fit: number): Ranked[] =>
    chain ? [{ chain, fit, rank: rankOf(chain, fit) / chain.links.length }] : [];
  const paths = heads.flatMap(({ chain, fit }) => {
    const end = chain.links.at(-1)!.effect.id;
    const onward = chain.links.length === half ? (tailsFrom[end] ?? []).slice(0, MOST_TAILS) : [];
    return [
      ...(targets.has(end) ? ranked(chain, fit * targets.get(end)!.fit) : []),
      ...onward.flatMap((tail) => ranked(joined(chain, tail.chain), fit * tail.fit)),
    ];
  });
  return varied(sortBy(paths, ({ rank }) => -rank).slice(0, BEAM), count);
}
