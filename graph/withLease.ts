import { randomUUID } from 'node:crypto';
import { readlinkSync, existsSync } from 'node:fs';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { expectNode, upsert } from './changes';
import { Conflict } from './errors';
import { and, eq, not, present } from './filter';
import { getOne } from './lookup';
import type { Node } from './model';
import type { Change, Store } from './Store';

const TERM_MS = 60_000;
const POLL_MS = 25;

// Containers can share a host name and still number their processes apart.
const PID_SPACE = '/proc/self/ns/pid';
const MACHINE = `${hostname()} ${existsSync(PID_SPACE) ? readlinkSync(PID_SPACE) : ''}`;

/**
 * Runs `work` while no other process holds the named lease. The store that it gets refuses to write
 * once the lease is lost, so a holder that stalled past its term cannot overwrite its successor.
 */
export async function withLease<T>(store: Store, name: string, work: (held: Store) => Promise<T>): Promise<T> {
  const holder = randomUUID();
  while (!(await claim(store, name, holder))) await sleep(POLL_MS);

  const write = (batch: readonly Change[]): Promise<void> =>
    store.write([expectNode('Lease', name, eq('holder', holder)), ...batch]);
  // If renewing or releasing fails, the lease just runs out; the work's own writes report the cause.
  const expireAt = (expires: number): Promise<void> =>
    write([upsert('Lease', [{ id: name, expires }])]).catch(() => undefined);
  let renewal = Promise.resolve();
  const heartbeat = setInterval(() => {
    renewal = renewal.then(() => expireAt(Date.now() + TERM_MS));
  }, TERM_MS / 6);
  try {
    return await work(Object.assign(Object.create(store) as Store, { write }));
  } finally {
    clearInterval(heartbeat);
    await renewal;
    await expireAt(0);
  }
}

async function claim(store: Store, name: string, holder: string): Promise<boolean> {
  const lease = await getOne(store, 'Lease', name);
  if (lease && isHeld(lease)) return false;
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

function isHeld({ expires, machine, pid }: Node<'Lease'>): boolean {
  return expires > Date.now() && (machine !== MACHINE || isRunning(pid));
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
