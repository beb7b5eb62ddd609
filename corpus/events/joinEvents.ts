import { deleteIds, upsert } from '../../graph/changes';
import { isIn, type Filter } from '../../graph/filter';
import { documentOf, eventIdOf } from '../../graph/ids';
import type { Change, Store } from '../../graph/Store';
import { inBatches } from '../inBatches';
import type { Stage } from '../Stage';
import { cluster, components } from './cluster';
import { eventOf, type Member } from './eventOf';
import { findMatches } from './findMatches';

const MENTIONS_A_BATCH = 4000;

/**
 * Finds the matches of the stale reports' mentions, then regroups every mention connected to one of
 * them, or to one that was removed. The result depends on which reports exist, not on their order.
 */
export const joinEvents: Stage = async (store, marks, similarity) => {
  const stale = new Set(marks('report'));
  const mentions = new Map<string, Member>();
  async function load(where: Filter): Promise<Member[]> {
    const found = await store.find('Mention', { where, select: ['id', 'text', 'report', 'matches'] });
    const added = found.filter(({ id }) => !mentions.has(id));
    for (const mention of added) {
      mention.matches = stale.has(mention.report) ? [] : mention.matches.filter((id) => !stale.has(documentOf(id)));
      mentions.set(mention.id, mention);
    }
    return added;
  }

  const pairs = await findMatches(store, similarity, [...stale]);
  await load(isIn('report', stale));
  for (let wanted = [...marks('mention'), ...pairs.flat()]; wanted.length > 0;) {
    const added = await load(
      isIn(
        'id',
        wanted.filter((id) => !mentions.has(id)),
      ),
    );
    wanted = added.flatMap(({ matches }) => matches);
  }
  for (const [a, b] of pairs) {
    mentions.get(a)?.matches.push(b);
    mentions.get(b)?.matches.push(a);
  }

  for (const batch of inBatches(components(mentions), MENTIONS_A_BATCH, ({ length }) => length)) {
    await store.write(await regroup(store, batch.flatMap(cluster)));
  }
};

async function regroup(store: Store, groups: Member[][]): Promise<Change[]> {
  const where = isIn(
    'id',
    groups.flat().map(({ report }) => report),
  );
  const reports = await store.find('Report', { where, select: ['id', 'fingerprint'] });
  const fingerprints = new Map(reports.map(({ id, fingerprint }) => [id, fingerprint]));
  const events = groups.map((group) => eventOf(group, (report) => fingerprints.get(report)));
  return [
    upsert('Event', events),
    upsert(
      'Mention',
      groups.flatMap((group, i) =>
        group.map(({ id, matches }) => ({ id, matches: matches.sort(), event: events[i]!.id })),
      ),
    ),
    deleteIds(
      'Event',
      groups.flatMap((group) => group.slice(1).map(({ id }) => eventIdOf(id))),
    ),
  ];
}
