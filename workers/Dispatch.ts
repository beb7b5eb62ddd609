import { randomUUID } from 'node:crypto';
import { Queue, type RedisOptions } from 'bullmq';
import { Redis } from 'ioredis';
import { expectNode, upsert } from '../graph/changes';
import { Conflict } from '../graph/errors';
import { not, present } from '../graph/filter';
import { getOne } from '../graph/lookup';
import type { Store } from '../graph/Store';

export const RELATE = 'relate';
const RECONNECT_MS = 500;
const KEPT = { age: 3600 };

/**
 * The BullMQ queue of one database. It shares out ids, and notices dead workers. An offer that is lost does no harm:
 * workers offer again whatever the database shows to be unfinished.
 */
export class Dispatch {
  private constructor(
    readonly queue: Queue,
    readonly connection: RedisOptions,
    /** Its URL without credentials. */
    readonly shown: string,
  ) {}

  static async open(url: string, store: Store): Promise<Dispatch> {
    const parsed = URL.parse(url);
    if (!parsed?.host || !/^rediss?:$/.test(parsed.protocol) || !/^\/?\d*$/.test(parsed.pathname + parsed.hash))
      throw new Error('The queue must be a URL such as redis://host:6379. Put its password in REDIS_PASSWORD.');
    const shown = `${parsed.protocol}//${parsed.host}${parsed.pathname}`;
    const password = parsed.password ? undefined : process.env.REDIS_PASSWORD;
    if (password) parsed.password = encodeURIComponent(password);
    await requireAnswer(parsed.href, shown);

    const connection = { url: parsed.href, retryStrategy: () => RECONNECT_MS };
    const queue = new Queue(`clausal-${await nameOf(store)}`, {
      connection: { ...connection, enableOfflineQueue: false },
    });
    // Without a listener, BullMQ prints the whole error, and that may hold the password.
    queue.on('error', () => undefined);
    await queue.waitUntilReady();
    return new Dispatch(queue, connection, shown);
  }

  /** An id that is already in the queue, or being worked on, is passed over. */
  async offer(parcels: string[]): Promise<void> {
    const opts = { removeOnComplete: true, removeOnFail: true };
    await this.queue.addBulk(parcels.map((jobId) => ({ name: 'parcel', data: {}, opts: { ...opts, jobId } })));
  }

  /** Has one worker relate, ahead of any parcel. With a run, the outcome is kept for its sender to see. */
  async askToRelate(run?: string): Promise<string> {
    const jobId = run ? `${RELATE}-${run}` : RELATE;
    const remove = run ? KEPT : true;
    const retries = { attempts: 3, backoff: 5000 };
    await this.queue.add(RELATE, {}, { jobId, lifo: true, ...retries, removeOnComplete: remove, removeOnFail: remove });
    return jobId;
  }

  close(): Promise<void> {
    return this.queue.close().catch(() => undefined);
  }
}

async function requireAnswer(url: string, shown: string): Promise<void> {
  const redis = new Redis(url, { retryStrategy: () => null, maxRetriesPerRequest: 0, commandTimeout: 10_000 });
  let first: Error | undefined;
  redis.on('error', (error: Error) => (first ??= error));
  try {
    await redis.ping();
  } catch (error) {
    const { message } = first ?? (error as Error);
    const problem = /^(?:NOAUTH|WRONGPASS)/.test(message)
      ? 'refused the login. Check REDIS_PASSWORD.'
      : `cannot be used. Check that Redis 6.2 or later is running there. (${message || 'no answer'})`;
    throw new Error(`${shown} ${problem}`);
  } finally {
    redis.disconnect();
  }
}

/** Each database has a queue of its own, whatever URLs it goes by. The name is kept as a lease, which no copy takes along. */
async function nameOf(store: Store): Promise<string> {
  const id = 'queue';
  await store
    .write([
      upsert('Lease', [{ id }]),
      expectNode('Lease', id, not(present('holder'))),
      upsert('Lease', [{ id, holder: randomUUID(), machine: '', pid: 0, expires: 0 }]),
    ])
    .catch((error: unknown) => {
      if (!(error instanceof Conflict)) throw error;
    });
  return (await getOne(store, 'Lease', id))!.holder;
}
