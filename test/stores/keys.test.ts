import { addKey, revokeKey } from '../../server/access/keys';
import { serve } from '../../server/serve';
import { emptyGraph } from '../support/graph';
import { bearer, send } from '../support/http';

test('the store keeps keys, and a running server sees them come and go', async () => {
  const { store, location } = await emptyGraph();
  const adminKey = 'a'.repeat(32);
  const { url, close } = await serve(store, location, { host: '127.0.0.1', port: 0, adminKey });
  const who = async (key: string) => (await send(`${url}/whoami`, bearer(key))).json.name;
  try {
    const key = await addKey(store, 'ann', false);
    expect([await who(key), await who(adminKey)]).toEqual(['ann', 'CLAUSAL_ADMIN_KEY']);
    await revokeKey(store, 'ann');
    expect([await who(key), await who(adminKey)]).toEqual([undefined, 'CLAUSAL_ADMIN_KEY']);
    expect((await send(`${url}/ready`)).status).toBe(200);
  } finally {
    await close();
  }
});
