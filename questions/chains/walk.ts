import groupBy from 'lodash/groupBy';
import sortBy from 'lodash/sortBy';
import type { Store } from '../../graph/Store';
import type { Fit } from '../eventsAbout';
import { chainOf, joined, type Chain } from './Chain';
import { Direction, ENDS, linksFrom, type Link, type LinkScope } from './links';
import { rankOf, type Ranked } from './ranking';

export interface Walk {
  /** How well each event to start from fits the question. */
  starts: ReadonlyMap<string, Fit>;
  direction: Direction;
  steps: number;
  /** How many chains of each length are kept. */
  beam: number;
}

/** A first link whose own words do not fit the question rests on one more join. */
const IN_OTHER_WORDS = 0.88;

/** The best chains of each length. It is a beam search, level by level, so the work is bounded on hubs and cycles. */
export async function walk(
  store: Store,
  { starts, direction, steps, beam }: Walk,
  scope: LinkScope,
): Promise<Ranked[]> {
  const { near, far } = ENDS[direction];
  const forwards = direction === Direction.EFFECTS;
  const onward = new Map<string, Link[]>();
  const found: Ranked[] = [];
  let paths = Array.from(starts, ([end, { fit }]): { end: string; fit: number; chain?: Chain } => ({ end, fit }));
  for (let step = 0; step < steps && paths.length > 0; step++) {
    const unexplored = [...new Set(paths.map(({ end }) => end))].filter((event) => !onward.has(event));
    const links = groupBy(await linksFrom(store, unexplored, direction, scope), (link) => link[near].id);
    for (const event of unexplored)
      onward.set(event, sortBy(links[event], ({ confidence }) => -confidence).slice(0, beam));
    const longer = paths.flatMap(({ end, fit: ofEvent, chain: shorter }) =>
      onward.get(end)!.flatMap((link) => {
        const asked = shorter ? undefined : starts.get(end)!.mentions;
        const fit =
          !asked || link.statements.some(({ ends }) => asked.has(ends[near].id)) ? ofEvent : ofEvent * IN_OTHER_WORDS;
        const next = chainOf(link);
        const chain = !shorter ? next : forwards ? joined(shorter, next) : joined(next, shorter);
        return chain ? { end: link[far].id, fit, chain, rank: rankOf(chain, fit) } : [];
      }),
    );
    const best = sortBy(longer, ({ rank }) => -rank).slice(0, beam);
    found.push(...best);
    paths = best;
  }
  return found;
}
