import { addKey, revokeKey } from '../server/access/keys';
import { withGraph } from './withGraph';

/** Only the key goes to stdout, so that a script can take it. */
export async function addKeyCommand(name: string, { db, write }: { db: string; write?: boolean }): Promise<void> {
  console.log(await withGraph(db, { create: true, asItIs: true }, (store) => addKey(store, name, write ?? false)));
  console.error(
    `That is the ${rightsOf(write)} key "${name}" for ${db}. Keep it now: it cannot be shown again.\n` +
      'Every server of this database asks for a key, on loopback too.',
  );
}

export async function listKeysCommand({ db }: { db: string }): Promise<void> {
  const keys = await withGraph(db, { create: false, asItIs: true }, (store) =>
    store.find('ApiKey', { order: [['made', 'asc']] }),
  );
  if (keys.length === 0) console.log('There are no keys. Make one with "clausal key add NAME".');
  const width = Math.max(...keys.map(({ name }) => name.length));
  for (const { name, writes, made, revoked } of keys) {
    const life = `made ${made.slice(0, 10)}${revoked ? `, revoked ${revoked.slice(0, 10)}` : ''}`;
    console.log(`${name.padEnd(width)}  ${rightsOf(writes).padEnd(10)}  ${life}`);
  }
}

export async function revokeKeyCommand(name: string, { db }: { db: string }): Promise<void> {
  await withGraph(db, { create: false, asItIs: true }, (store) => revokeKey(store, name));
  console.log(`Revoked "${name}". Running servers refuse it from now on, and its sign-ins have ended.`);
}

function rightsOf(writes?: boolean): string {
  return writes ? 'read-write' : 'read-only';
}
