import { setTimeout as sleep } from 'node:timers/promises';
import type { Store } from '../graph/Store';
import type { Dispatch } from './Dispatch';
import { unfinished } from './parcels';
import { patiently } from './patiently';

const EVERY_MS = 1000;
const MOST_OFFERED = 1000;
/** Scores and events catch up this often while the queue never empties. */
const RELATE_MINUTES = 10;

/** Until stopped, offers the oldest unfinished parcels, and asks for a relate when none is left or one is overdue. */
export async function sweep(
  store: Store,
  dispatch: Dispatch,
  isOwed: { relate: boolean },
  say: (notice: string) => void,
  signal: AbortSignal,
): Promise<never> {
  const look = async (): Promise<[{ id: string }[], number]> => [
    await store.find('Job', { where: unfinished(), order: [['id', 'asc']], limit: MOST_OFFERED, select: ['id'] }),
    await store.count('Stale'),
  ];
  for (let staleSince = Date.now(); ; await sleep(EVERY_MS, undefined, { signal })) {
    const [parcels, stale] = await patiently(look, say, signal);
    if (stale === 0) staleSince = Date.now();
    // Marks that no parcel left belong to an ingest elsewhere, which relates when it ends.
    isOwed.relate = parcels.length > 0 || (isOwed.relate && stale > 0);
    const isOverdue = Date.now() - staleSince > RELATE_MINUTES * 60_000;
    try {
      await dispatch.offer(parcels.map(({ id }) => id));
      if (isOverdue || (isOwed.relate && parcels.length === 0)) await dispatch.askToRelate();
      if (isOverdue) staleSince = Date.now();
    } catch {
      // The worker reports a Redis that is away, and the next round offers the same again.
    }
  }
}
