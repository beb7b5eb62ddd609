import { setImmediate } from 'node:timers/promises';
import chunk from 'lodash/chunk';
import groupBy from 'lodash/groupBy';
import sortBy from 'lodash/sortBy';
import { and, compare, eq, isIn, leadsTo, not, or, present, type Filter } from '../../graph/filter';
import { getMany } from '../../graph/lookup';
import type { Store } from '../../graph/Store';
import { storedVectors } from '../storedVectors';
import { DAY_MS } from './bounds';
import { candidatesOf, COMPARED, OF_REPORT, type Candidate } from './Candidate';
import { candidatePairs } from './candidatePairs';
import { IN_COPY } from './cluster';
import { MOST_DAYS_APART, reportedFarApart, sameEvent } from './sameEvent';

/** Two mentions, and the chance in hundredths that they are one happening. */
export type Match = [a: string, b: string, chance: number];

/** A weaker match is not kept. */
const LEAST_KEPT = 20;
const TERMS_A_SEARCH = 500;
const PAIRS_A_TURN = 20_000;

/** Every match that has a side in one of these reports, and none in the rest of the `stale`, which include them. */
export async function findMatches(store: Store, reports: string[], stale: ReadonlySet<string>): Promise<Match[]> {
  const fresh = await candidatesWhere(store, isIn('report', reports));
  if (fresh.length === 0) return [];
  return matchesAmong(fresh, await candidatesWhere(store, await couldMatch(store, fresh, stale)));
}

export async function matchesAmong(fresh: Candidate[], known: Candidate[]): Promise<Match[]> {
  const matches = inCopies(fresh, known);
  let compared = 0;
  for (const [mention, others] of candidatePairs(fresh, known)) {
    for (const other of others) {
      const inCopy = mention.row === other.row && originOf(mention) === originOf(other);
      const chance = inCopy ? 0 : Math.min(IN_COPY - 1, Math.round(100 * sameEvent(mention, other)));
      if (chance >= LEAST_KEPT) matches.push([mention.id, other.id, chance]);
    }
    // The writer's lease is renewed by a timer.
    if ((compared += others.length) > PAIRS_A_TURN) compared = await setImmediate(0);
  }
  return matches;
}

/** Gives each match to both of its mentions. */
export function addMatches(
  mentions: ReadonlyMap<string, { matches: string[]; chances: number[] }>,
  found: Match[],
): void {
  for (const [a, b, chance] of found) {
    for (const [own, other] of [
      [a, b],
      [b, a],
    ] as const) {
      mentions.get(own)!.matches.push(other);
      mentions.get(own)!.chances.push(chance);
    }
  }
}

const originOf = ({ source, row }: Candidate): string => `${source.fingerprint} ${source.scope} ${row}`;

/** The same mention in copies of one report is one happening, however vague, unless their dates are far apart. */
function inCopies(fresh: Candidate[], known: Candidate[]): Match[] {
  const isFresh = new Set(fresh);
  return Object.values(groupBy([...fresh, ...known], originOf)).flatMap((same) =>
    same.flatMap((a, i) =>
      isFresh.has(a)
        ? same.slice(i + 1).flatMap((b): Match[] => (reportedFarApart(a, b) ? [] : [[a.id, b.id, IN_COPY]]))
        : [],
    ),
  );
}

/** The other reports' mentions that share a term with one of these and are near in time, or are in a copy. */
async function couldMatch(store: Store, fresh: Candidate[], stale: ReadonlySet<string>): Promise<Filter> {
  if ((await store.count('Subject')) === new Set(fresh.map(({ report }) => report)).size) return or();
  const days = sortBy(fresh.map(({ source }) => source.day ?? -Infinity));
  const date = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);
  // The lower bound is the day before, since a report dated only by year or month sorts before its first day.
  const inReach =
    days[0] === -Infinity
      ? and()
      : or(
          not(present('publishedOn')),
          eq('isFiling', true),
          and(
            compare('publishedOn', '>', date(days[0]! - MOST_DAYS_APART - 1)),
            compare('publishedOn', '<=', date(days.at(-1)! + MOST_DAYS_APART)),
          ),
        );
  const inOthers = (where: Filter): Filter => leadsTo('Mention', 'report', and(where, not(isIn('id', stale))));
  const ids = new Set<string>();
  for (const terms of chunk([...new Set(fresh.flatMap((each) => each.terms))], TERMS_A_SEARCH))
    for (const { id } of await store.withAnyTerm('Mention', terms, inOthers(inReach))) ids.add(id);
  const where = inOthers(
    isIn(
      'fingerprint',
      fresh.map(({ source }) => source.fingerprint),
    ),
  );
  for (const { id } of await store.find('Mention', { where, select: ['id'] })) ids.add(id);
  return isIn('id', ids);
}

async function candidatesWhere(store: Store, where: Filter): Promise<Candidate[]> {
  const found = await store.find('Mention', { where, select: COMPARED });
  const mentions = groupBy(found, 'report');
  const ids = Object.keys(mentions);
  const [reports, subjects, vectors] = await Promise.all([
    store.find('Report', { where: isIn('id', ids), select: OF_REPORT }),
    getMany(store, 'Subject', ids),
    storedVectors(store, ids),
  ]);
  return reports.flatMap((report) =>
    vectors.has(report.id)
      ? candidatesOf(report, subjects.get(report.id)!, vectors.get(report.id)!, mentions[report.id]!)
      : [],
  );
}
