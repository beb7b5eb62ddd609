import groupBy from 'lodash/groupBy';
import sortBy from 'lodash/sortBy';
import type { Store } from '../../graph/Store';
import type { Embed } from '../../inference/loadEncoder';
import { BadQuestion, within } from '../BadQuestion';
import type { InCollection } from '../collections';
import { findEvent } from '../events';
import { eventsAbout } from '../eventsAbout';
import { pageSize } from '../pages';
import { Direction, ENDS, linksFrom, type Link } from './links';
import { varied, type Ranked } from './varied';

export interface ChainsQuestion extends InCollection {
  event?: string | null;
  about?: string | null;
  direction?: Direction | null;
  maxLinks?: number | null;
  first?: number | null;
}

export interface Chain {
  /** From first cause to last effect. */
  links: Link[];
  confidence: number;
}

interface Path extends Ranked {
  events: string[];
  /** How well its first event fits the question. */
  fit: number;
  confidence: number;
}

export const USUAL_LINKS = 3;
export const MOST_LINKS = 8;

const MOST_STARTS = 50;
/** An event that fits this much worse than the best is about something else. */
const FIT_MARGIN = 0.2;
const LEAST_BEAM = 200;

/** A beam search, level by level, so the work is bounded on hubs and cycles. */
export async function causalChains(store: Store, embed: Embed, question: ChainsQuestion): Promise<Chain[]> {
  const direction = question.direction ?? Direction.EFFECTS;
  const maxLinks = within('maxLinks', question.maxLinks ?? USUAL_LINKS, 1, MOST_LINKS);
  const count = pageSize(question);
  const { near, far } = ENDS[direction];

  const onward = new Map<string, Link[]>();
  const found: Path[] = [];
  let paths = (await startsOf(store, embed, question)).map(([event, fit]): Path => ({
    events: [event],
    links: [],
    fit,
    confidence: 1,
    rank: 0,
  }));
  for (let length = 1; length <= maxLinks && paths.length > 0; length++) {
    const unexplored = paths.map(({ events }) => events.at(-1)!).filter((event) => !onward.has(event));
    const links = groupBy(await linksFrom(store, unexplored, direction, question), near);
    for (const event of unexplored) onward.set(event, links[event] ?? []);
    const longer = paths.flatMap((path) =>
      (onward.get(path.events.at(-1)!) ?? [])
        .filter((link) => !path.events.includes(link[far]))
        .map((link) => extended(path, link, link[far])),
    );
    paths = sortBy(longer, ({ rank }) => -rank).slice(0, Math.max(LEAST_BEAM, count));
    found.push(...paths);
  }
  return varied(found, count).map(({ links, confidence }) => ({
    links: direction === Direction.EFFECTS ? links : links.toReversed(),
    confidence,
  }));
}

/** A chain ranks by its start's fit, its links' mean confidence and its length, which is what was asked for. */
function extended(path: Path, link: Link, event: string): Path {
  const links = [...path.links, link];
  const confidence = path.confidence * link.confidence;
  const rank = path.fit ** 4 * confidence ** (1 / links.length) * links.length ** 0.4;
  return { events: [...path.events, event], links, fit: path.fit, confidence, rank };
}

async function startsOf(store: Store, embed: Embed, question: ChainsQuestion): Promise<[event: string, fit: number][]> {
  const { event, about } = question;
  if ((event == null) === (about == null))
    throw new BadQuestion('Give either "event" or "about", to say where the chains start.');
  if (about != null) {
    const fits = [...(await eventsAbout(store, embed, about, question))].slice(0, MOST_STARTS);
    return fits.filter(([, fit]) => fit >= fits[0]![1] - FIT_MARGIN);
  }
  const found = await findEvent(store, event!);
  return found ? [[found.id, 1]] : [];
}
