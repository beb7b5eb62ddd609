import { setTimeout as sleep } from 'node:timers/promises';
import { Worker, type Job } from 'bullmq';
import throttle from 'lodash/throttle';
import { relate } from '../corpus/relate';
import { Conflict } from '../graph/errors';
import { and, compare } from '../graph/filter';
import { getOne } from '../graph/lookup';
import type { Node } from '../graph/model';
import type { Store } from '../graph/Store';
import type { Result } from '../ingest/ingest';
import type { ModelPool } from '../ingest/ModelPool';
import { RELATE, type Dispatch } from './Dispatch';
import { firstSentence } from './firstSentence';
import { ingestParcel, isOwnFault, isRetry } from './ingestParcel';
import { slipOf, unfinished } from './parcels';
import { patiently } from './patiently';
import { sweep } from './sweep';

/** One parcel is analysed while the other is written. */
const AT_ONCE = 2;
/** Containers are killed ten seconds after they are told to stop. */
const GRACE_MS = 8000;

export interface Shift {
  /** How long a worker may be silent before others take its parcels. */
  timeoutSeconds: number;
  signal: AbortSignal;
  say: (notice: string) => void;
  onResults: (results: Result[], seconds: number) => void;
}

/** Takes parcels until the signal, and gives back those that it has not finished. It rejects if its models cannot run. */
export async function work(store: Store, models: ModelPool, dispatch: Dispatch, shift: Shift): Promise<void> {
  const { say } = shift;
  const broken = new AbortController();
  const signal = AbortSignal.any([shift.signal, broken.signal]);
  const isOwed = { relate: true };
  const running = new Map<Promise<void>, { alone: boolean }>();

  /** A retry has the worker to itself, so that no other parcel is blamed if it dies again. */
  async function inTurn(alone: boolean, task: () => Promise<void>): Promise<void> {
    const before = [...running].flatMap(([other, its]) => (alone || its.alone ? other : []));
    const own = Promise.allSettled(before).then(() => (signal.aborted ? undefined : task()));
    running.set(own, { alone });
    await own.finally(() => running.delete(own));
  }

  async function take({ name, id }: Job): Promise<void> {
    const parcel = await patiently(() => readyParcel(store, id!), say, signal);
    if (name === RELATE) {
      if ((await store.count('Stale')) === 0) return;
      const started = performance.now();
      await relate(store, models);
      return say(`Scores and events brought up to date in ${((performance.now() - started) / 1000).toFixed(1)} s.`);
    }
    if (!parcel) return;
    await inTurn(isRetry(parcel), async () => {
      const started = performance.now();
      const results = await ingestParcel(store, models, parcel, signal).finally(() => (isOwed.relate = true));
      shift.onResults(results, (performance.now() - started) / 1000);
    });
  }

  // BullMQ reports no failure of a job whose lock was lost.
  function reported(error: Error): never {
    if (!signal.aborted && isOwnFault(error)) broken.abort(error);
    if (!signal.aborted)
      say(
        error instanceof Conflict
          ? 'Another worker took over.'
          : `Stopped short, to try again (${firstSentence(error)}).`,
      );
    throw error;
  }

  const worker = new Worker(dispatch.queue.name, (job) => take(job).catch(reported), {
    connection: dispatch.connection,
    concurrency: AT_ONCE,
    lockDuration: shift.timeoutSeconds * 1000,
    stalledInterval: (shift.timeoutSeconds * 1000) / 2,
    // Tries are counted in the database, by document.
    maxStalledCount: 100,
    runRetryDelay: 1000,
  });
  const complain = ({ message }: Error): void => say(`Trouble with ${dispatch.shown} (${message}). Trying again.`);
  worker.on('error', throttle(complain, 30_000, { trailing: false }));

  const stopped = new Promise((resolve) => signal.addEventListener('abort', resolve));
  await Promise.race([stopped, sweep(store, dispatch, isOwed, say, signal).catch(() => stopped)]);
  await Promise.race([Promise.all([worker.close(), models.close()]), sleep(GRACE_MS, undefined, { ref: false })]);
  broken.signal.throwIfAborted();
}

/** Nothing if it is finished, or if an earlier run has yet to write one of its documents. It is then offered again. */
async function readyParcel(store: Store, id: string): Promise<Node<'Job'> | undefined> {
  const parcel = await getOne(store, 'Job', id);
  if (!parcel?.request) return undefined;
  const { run, keys } = slipOf(parcel);
  const own = new Set(keys);
  const earlier = await store.find('Job', {
    where: and(unfinished(), compare('id', '<', run.id)),
    select: ['request'],
  });
  return earlier.some((other) => other.request && slipOf(other).keys.some((key) => own.has(key))) ? undefined : parcel;
}
