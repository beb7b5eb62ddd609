import chunk from 'lodash/chunk';
import groupBy from 'lodash/groupBy';
import partition from 'lodash/partition';
import sortBy from 'lodash/sortBy';
import { deleteIds, upsert } from '../../graph/changes';
import { and, isIn, present, type Filter } from '../../graph/filter';
import { documentOf, eventIdOf } from '../../graph/ids';
import { byId } from '../../graph/lookup';
import type { Change, Store } from '../../graph/Store';
import { CorrectionKind } from '../../graph/vocabulary';
import { correctionsWhere, type Correction } from '../corrections/Said';
import { inBatches } from '../inBatches';
import type { Marks, Stage } from '../Stage';
import { anchorFinder } from './anchors';
import { cluster, sureMatches } from './cluster';
import { eventOf, MEMBER, type Grouping, type Member } from './eventOf';
import { addMatches, findMatches } from './findMatches';
import { reshaped, type Reshaping } from './reshaped';

const MENTIONS_A_BATCH = 4000;
const REPORTS_A_STEP = 20_000;

/** The result depends on which reports exist, not on their order. */
export const joinEvents: Stage = (store, marks) => joinInSteps(store, marks, REPORTS_A_STEP);

/** Takes the stale reports by date, as if they came in several ingests, so that memory follows a season's news and not the archive's. */
export async function joinInSteps(store: Store, marks: Marks, reportsAStep: number): Promise<void> {
  const stale = new Set(marks('report'));
  if (stale.size === 0) return;
  const reports = await store.find('Report', { where: isIn('id', stale), select: ['id', 'publishedOn'] });
  const ids = sortBy(reports, 'publishedOn').map(({ id }) => id);
  const [first = [], ...later] = chunk(ids, reportsAStep);
  await join(store, first, stale, marks('mention'));
  for (const [i, step] of later.entries()) await join(store, step, new Set(later.slice(i).flat()), []);
}

/**
 * Finds the matches of some stale reports' mentions, then regroups those, the `bereft` that lost a match, and all that
 * sure matches connect to them. The other stale reports are taken to be absent.
 */
async function join(store: Store, reports: string[], stale: ReadonlySet<string>, bereft: string[]): Promise<void> {
  const mentions = new Map<string, Member>();
  async function load(where: Filter): Promise<Member[]> {
    const added = (await store.find('Mention', { where, select: MEMBER })).filter(({ id }) => !mentions.has(id));
    for (const mention of added) {
      const holds = (_: unknown, i: number): boolean =>
        !stale.has(mention.report) && !stale.has(documentOf(mention.matches[i]!));
      mentions.set(mention.id, {
        ...mention,
        matches: mention.matches.filter(holds),
        chances: mention.chances.filter(holds),
      });
    }
    return added;
  }

  const [found, reshapings] = [await findMatches(store, reports, stale), await reshapingsIn(store)];
  await load(isIn('report', reports));
  const corrected = reshapings.flatMap((each) => [...each.mentions]);
  for (let wanted = [...bereft, ...corrected, ...found.flatMap(([a, b]) => [a, b])]; wanted.length > 0;) {
    const added = await load(
      isIn(
        'id',
        wanted.filter((id) => !mentions.has(id)),
      ),
    );
    wanted = added.flatMap((mention) => mention.repeats ?? sureMatches(mention));
  }
  await load(
    and(
      isIn(
        'report',
        [...mentions.values()].map(({ report }) => report),
      ),
      present('repeats'),
      isIn('repeats', mentions.keys()),
    ),
  );
  addMatches(mentions, found);

  const groups = reshapings.reduce(reshaped, groupsOf([...mentions.values()]));
  for (const batch of inBatches(groups, MENTIONS_A_BATCH, ({ members }) => members.length))
    await store.write(await changesFor(store, batch));
}

async function reshapingsIn(store: Store): Promise<Reshaping[]> {
  const where = isIn('kind', [CorrectionKind.MERGE_EVENTS, CorrectionKind.SPLIT_EVENT]);
  const corrections = (await correctionsWhere(store, where)) as Extract<Correction, { mentions: unknown }>[];
  const find = await anchorFinder(
    store,
    corrections.flatMap(({ mentions }) => mentions),
  );
  return corrections.map(({ id, kind, mentions, label }) => ({
    id,
    merges: kind === CorrectionKind.MERGE_EVENTS,
    mentions: new Set(mentions.flatMap(find)),
    label: label ?? undefined,
  }));
}

function groupsOf(mentions: Member[]): Grouping[] {
  const [firsts, repeated] = partition(mentions, ({ repeats }) => repeats === null);
  const repeats = groupBy(repeated, 'repeats');
  return cluster(firsts).map((members) => ({
    members: members.flatMap((member) => [member, ...(repeats[member.id] ?? [])]).sort(byId),
    corrections: [],
  }));
}

async function changesFor(store: Store, groups: Grouping[]): Promise<Change[]> {
  const where = isIn(
    'id',
    groups.flatMap(({ members }) => members.map(({ report }) => report)),
  );
  const reports = await store.find('Report', { where, select: ['id', 'fingerprint'] });
  const fingerprints = new Map(reports.map(({ id, fingerprint }) => [id, fingerprint]));
  const events = groups.map((group) => eventOf(group, (report) => fingerprints.get(report)));
  const rows = groups.flatMap(({ members }, i) =>
    members.map(({ id, matches, chances }) => {
      const order = sortBy([...matches.keys()], (n) => matches[n]);
      return {
        id,
        event: events[i]!.id,
        matches: order.map((n) => matches[n]!),
        chances: order.map((n) => chances[n]!),
      };
    }),
  );
  return [
    upsert('Event', events),
    upsert('Mention', rows),
    deleteIds(
      'Event',
      groups.flatMap(({ members }) => members.slice(1).map(({ id }) => eventIdOf(id))),
    ),
  ];
}
