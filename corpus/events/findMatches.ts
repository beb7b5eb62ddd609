import { availableParallelism } from 'node:os';
import chunk from 'lodash/chunk';
import sortBy from 'lodash/sortBy';
import { and, compare, isIn, not, or, present, type Filter } from '../../graph/filter';
import { partId } from '../../graph/ids';
import type { Node } from '../../graph/model';
import type { Store } from '../../graph/Store';
import type { Similarity } from '../../inference/loadSimilarity';
import { concatenate, countOf, vectorAt } from '../../inference/vectors';
import { storedVectors } from '../storedVectors';
import { LEAST_COSINE, MOST_DAYS_APART, sameEvent, type Candidate } from './sameEvent';
import { traitsOf, type Traits } from './traits';

type Report = Pick<Node<'Report'>, 'id' | 'publishedOn' | 'fingerprint'>;
type Entry = Omit<Candidate, 'traits'> & { id: string; traits?: Traits };

const REPORT_KEYS = ['id', 'publishedOn', 'fingerprint'] as const;
const BLOCK = 2048;
const DAY_MS = 86_400_000;

/** Every pair of mentions that `sameEvent` accepts and that has a side in one of these reports. */
export async function findMatches(
  store: Store,
  similarity: Similarity,
  reportIds: string[],
): Promise<[string, string][]> {
  const reports = await store.find('Report', { where: isIn('id', reportIds), select: REPORT_KEYS });
  if (reports.length === 0) return [];
  const fresh = await blocksOf(store, reports);
  const known = await blocksOf(store, await reportsNear(store, reports));
  const blockPairs = fresh.flatMap((a, i) =>
    [...fresh.slice(i), ...known].filter((b) => mayMeet(a, b)).map((b) => [a, b] as const),
  );

  const matches: [string, string][] = [];
  for (const round of chunk(blockPairs, 4 * availableParallelism())) {
    const close = (await Promise.all(round.map(([a, b]) => closePairs(similarity, a, b)))).flat();
    await addTraits(store, close.flat());
    for (const [a, b] of close) if (sameEvent(a as Candidate, b as Candidate)) matches.push([a.id, b.id]);
  }
  return matches;
}

function dayOf({ publishedOn }: Report): number | null {
  return publishedOn === null ? null : Date.parse(publishedOn) / DAY_MS;
}

async function reportsNear(store: Store, reports: Report[]): Promise<Report[]> {
  const days = sortBy(reports.map(dayOf), (day) => day ?? -Infinity);
  const date = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);
  // The lower bound is a month, since a report dated only by month sorts before its days.
  const inReach = (first: number, last: number): Filter =>
    or(
      not(present('publishedOn')),
      and(
        compare('publishedOn', '>=', date(first - MOST_DAYS_APART).slice(0, 7)),
        compare('publishedOn', '<=', date(last + MOST_DAYS_APART)),
      ),
    );
  const where = days[0] == null ? undefined : inReach(days[0], days.at(-1) ?? days[0]);
  const ids = new Set(reports.map(({ id }) => id));
  return (await store.find('Report', { where, select: REPORT_KEYS })).filter(({ id }) => !ids.has(id));
}

/** The reports' mentions in order of date, the undated first. */
async function blocksOf(store: Store, reports: Report[]): Promise<Entry[][]> {
  const stored = await storedVectors(
    store,
    reports.map(({ id }) => id),
  );
  const entries = reports.flatMap((report) => {
    const vectors = stored.get(report.id) ?? new Int8Array();
    const mentions = Math.max(0, countOf(vectors) - 1);
    const [day, topic] = [dayOf(report), vectorAt(vectors, mentions)];
    return Array.from({ length: mentions }, (_, row) => ({
      id: partId(report.id, 'Mention', row),
      origin: `${report.fingerprint} ${row}`,
      vector: vectorAt(vectors, row),
      topic,
      day,
    }));
  });
  return chunk(
    sortBy(entries, ({ day }) => day ?? -Infinity),
    BLOCK,
  );
}

function mayMeet(a: Entry[], b: Entry[]): boolean {
  const gap = (early: Entry[], late: Entry[]): number =>
    early[0]?.day == null ? 0 : (late[0]?.day ?? -Infinity) - (early.at(-1)?.day ?? Infinity);
  return Math.max(gap(a, b), gap(b, a)) <= MOST_DAYS_APART;
}

async function closePairs(similarity: Similarity, a: Entry[], b: Entry[]): Promise<[Entry, Entry][]> {
  const vectorsOf = (block: Entry[]): Int8Array => concatenate(block.map(({ vector }) => vector));
  const pairs = await similarity.closePairs(vectorsOf(a), vectorsOf(b), LEAST_COSINE);
  return pairs.filter(([i, j]) => a !== b || i < j).map(([i, j]) => [a[i]!, b[j]!]);
}

/** A mention's words are read only once its vector is near another's. */
async function addTraits(store: Store, entries: Entry[]): Promise<void> {
  const lacking = new Map(entries.filter(({ traits }) => !traits).map((entry) => [entry.id, entry]));
  for (const { id, text, around } of await store.find('Mention', {
    where: isIn('id', lacking.keys()),
    select: ['id', 'text', 'around'],
  })) {
    lacking.get(id)!.traits = traitsOf(text, around);
  }
}
