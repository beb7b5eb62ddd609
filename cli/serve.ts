import { once } from 'node:events';
import { ADMIN_KEY } from '../server/access/keys';
import { serve } from '../server/serve';
import type { Settings } from '../server/Settings';
import { withGraph } from './withGraph';

export interface ServeOptions extends Settings {
  db: string;
}

export async function serveCommand({ db, ...settings }: ServeOptions): Promise<void> {
  const adminKey = process.env[ADMIN_KEY];
  // The processes that read strangers' files inherit the environment.
  delete process.env[ADMIN_KEY];
  await withGraph(db, { create: true }, async (store) => {
    const server = await serve(store, db, { ...settings, adminKey });
    const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
    console.log(`Workspace:  ${server.url}/\nPlayground: ${server.url}/playground\nGraphQL:    ${server.url}/graphql`);
    console.log(`OData:      ${server.url}/odata`);
    if (server.asksForKeys) console.log('Each needs a key: see "clausal key --help".');
    server.warm().catch(() => undefined);
    await stopped;
    await server.close();
  });
}
