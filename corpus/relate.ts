import groupBy from 'lodash/groupBy';
import { deleteWhere } from '../graph/changes';
import { and } from '../graph/filter';
import type { Store } from '../graph/Store';
import { withLease } from '../graph/withLease';
import { markDuplicates } from './duplicates';
import { joinEvents } from './events/joinEvents';
import { markRejections } from './events/rejections';
import { joinFamilies } from './families/joinFamilies';
import { joinParties } from './parties/joinParties';
import { linkParticipants } from './parties/linkParticipants';
import { scoreTypes } from './rarity/scoreTypes';
import type { Comparing, Marks, Stage } from './Stage';
import { matchTypes } from './types/matchTypes';

const STAGES: readonly Stage[] = [
  markDuplicates,
  joinParties,
  linkParticipants,
  joinFamilies,
  matchTypes,
  scoreTypes,
  markRejections,
  joinEvents,
];

/** Documents are written, removed and related under this one lease, so no stage meets a moving graph. */
export function asWriter<T>(store: Store, work: (held: Store) => Promise<T>): Promise<T> {
  return withLease(store, 'writer', work);
}

/** Brings everything that depends on many documents up to date with the stale marks, and clears them. */
export async function relate(store: Store, models: Comparing): Promise<void> {
  if ((await store.count('Stale')) > 0) await relateAndErase(store, models);
}

/** Other nodes hold a removed document's names and quotes until they are related, so the erasure comes second. */
export function relateAndErase(store: Store, models: Comparing): Promise<void> {
  return asWriter(store, async (held) => {
    await runStages(held, models);
    await held.erase();
  });
}

/** Hold the writer's lease. */
export async function runStages(held: Store, models: Comparing): Promise<void> {
  if ((await held.count('Stale')) === 0) return;
  // A stage may leave marks for those after it.
  for (const stage of STAGES) await stage(held, await staleMarks(held), models);
  await held.write([deleteWhere('Stale', and())]);
}

export async function staleMarks(store: Store): Promise<Marks> {
  const stale = groupBy(await store.find('Stale'), 'topic');
  return (topic) => stale[topic]?.map(({ key }) => key) ?? [];
}
