import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { create, upsert } from '../../graph/changes';
import { and, eq, not, present, type Filter } from '../../graph/filter';
import type { Node } from '../../graph/model';
import type { Change, Store } from '../../graph/Store';
import { withLease } from '../../graph/withLease';

export type ApiKey = Node<'ApiKey'>;

/** The variable that gives a server its first key, and that key's name. */
export const ADMIN_KEY = 'CLAUSAL_ADMIN_KEY';
const SHORTEST_ADMIN_KEY = 32;

const NAME = /^[\p{L}\p{N}][\p{L}\p{N}.@_ -]{0,63}$/u;

/** A key is too long to guess, so a slow hash would only cost each request time. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

export function liveKeys(store: Store, where?: Filter): Promise<ApiKey[]> {
  return store.find('ApiKey', { where: and(not(present('revoked')), where) });
}

/** Returns the secret, which is kept nowhere. */
export async function addKey(store: Store, name: string, writes: boolean): Promise<string> {
  if (!NAME.test(name))
    throw new Error(
      'A key\'s name has up to 64 letters, digits, spaces and ".@_-", and starts with a letter or digit.',
    );
  if (name === ADMIN_KEY)
    throw new Error(`That name is kept for the key in the variable ${ADMIN_KEY}. Choose another.`);
  const secret = `clausal_${randomBytes(32).toString('hex')}`;
  await withLease(store, 'keys', async (held) => {
    if ((await liveKeys(held, eq('name', name))).length > 0)
      throw new Error(`There is a key named "${name}" already. Revoke it first, or choose another name.`);
    await held.write([addition(name, secret, writes)]);
  });
  return secret;
}

export async function revokeKey(store: Store, name: string): Promise<void> {
  const keys = await liveKeys(store, eq('name', name));
  if (keys.length === 0) throw new Error('No live key has that name. "clausal key list" shows the names.');
  await store.write([revocation(keys)]);
}

/** A new value takes the place of the one before. One that was revoked stays so, and gives false. */
export async function adoptAdminKey(store: Store, secret: string): Promise<boolean> {
  if (secret.length < SHORTEST_ADMIN_KEY || /[^!-~]/.test(secret))
    throw new Error(
      `${ADMIN_KEY} must have ${SHORTEST_ADMIN_KEY} or more ASCII characters, and no spaces. Make one with: openssl rand -hex 32`,
    );
  return withLease(store, 'keys', async (held) => {
    const [known] = await held.find('ApiKey', { where: eq('hash', hashOf(secret)) });
    if (known) return known.revoked === null;
    await held.write([revocation(await liveKeys(held, eq('name', ADMIN_KEY))), addition(ADMIN_KEY, secret, true)]);
    return true;
  });
}

function addition(name: string, secret: string, writes: boolean): Change {
  const made = new Date().toISOString();
  return create('ApiKey', [{ id: randomUUID(), name, hash: hashOf(secret), writes, made, revoked: null }]);
}

function revocation(keys: ApiKey[]): Change {
  const revoked = new Date().toISOString();
  return upsert(
    'ApiKey',
    keys.map(({ id }) => ({ id, revoked })),
  );
}
