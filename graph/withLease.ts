import { randomUUID } from 'node:crypto';
import { readlinkSync, existsSync } from 'node:fs';
import { hostname } from 'node:os';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { expectNode, upsert } from './changes';
import { Conflict, StoreFault } from './errors';
import { and, eq, not, present } from './filter';
import { getOne } from './lookup';
import type { Node } from './model';
import type { Change, Store } from './Store';
import { waits } from './waits';

const TERM_MS = 60_000;
const POLL_MS = 25;
const NOTICED_MS = 1000;

// Containers can share a host name and still number their processes apart.
const PID_SPACE = '/proc/self/ns/pid';
const MACHINE = `${hostname()} ${existsSync(PID_SPACE) ? readlinkSync(PID_SPACE) : ''}`;

/** This process's own holders. A lease that it could not give back, as when the connection was lost, has none. */
const holders = new Set<string>();

/**
 * Runs `work` while no other process holds the named lease. The store that it gets refuses to write
 * once the lease is lost, so a holder that stalled past its term cannot overwrite its successor.
 */
export async function withLease<T>(store: Store, name: string, work: (held: Store) => Promise<T>): Promise<T> {
  const holder = randomUUID();
  holders.add(holder);
  try {
    for (const asked = Date.now(); !(await claim(store, name, holder)); await sleep(POLL_MS))
      if (Date.now() - asked > NOTICED_MS)
        waits.emit('wait', 'Another process is writing to the database. They take turns.');
    return await holding(store, name, holder, work);
  } finally {
    holders.delete(holder);
  }
}

async function holding<T>(store: Store, name: string, holder: string, work: (held: Store) => Promise<T>): Promise<T> {
  async function write(batch: readonly Change[]): Promise<void> {
    // Work on SQLite never waits, so it would keep the heartbeat and Ctrl-C from their turns.
    await setImmediate();
    await store.write([expectNode('Lease', name, eq('holder', holder)), ...batch]);
  }
  // If renewing or releasing fails, the lease just runs out; the work's own writes report the cause.
  const expireAt = (expires: number): Promise<void> =>
    write([upsert('Lease', [{ id: name, expires }])]).catch(() => undefined);
  let renewal: Promise<unknown> | undefined;
  const heartbeat = setInterval(() => {
    renewal ??= expireAt(Date.now() + TERM_MS).then(() => (renewal = undefined));
  }, TERM_MS / 6);
  async function release(): Promise<void> {
    clearInterval(heartbeat);
    await renewal;
    await expireAt(0);
  }
  try {
    const result = await work(Object.assign(Object.create(store) as Store, { write }));
    await release();
    return result;
  } catch (error) {
    const released = release();
    // A store that cannot be reached takes long to say so again.
    if (!(error instanceof StoreFault)) await released;
    throw error;
  }
}

async function claim(store: Store, name: string, holder: string): Promise<boolean> {
  const lease = await getOne(store, 'Lease', name);
  // The answer to a claim that went through may have been lost.
  if (lease && isHeld(lease)) return lease.holder === holder;
  const unchanged = lease ? and(eq('holder', lease.holder), eq('expires', lease.expires)) : not(present('holder'));
  try {
    await store.write([
      upsert('Lease', [{ id: name }]),
      expectNode('Lease', name, unchanged),
      upsert('Lease', [{ id: name, holder, machine: MACHINE, pid: process.pid, expires: Date.now() + TERM_MS }]),
    ]);
    return true;
  } catch (error) {
    if (error instanceof Conflict) return false;
    throw error;
  }
}

function isHeld({ expires, holder, machine, pid }: Node<'Lease'>): boolean {
  return expires > Date.now() && (machine !== MACHINE || (pid === process.pid ? holders.has(holder) : isRunning(pid)));
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
