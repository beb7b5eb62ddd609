import { once } from 'node:events';
import { serve, type Address } from '../server/serve';
import { withGraph } from './withGraph';

export interface ServeOptions extends Address {
  db: string;
}

export async function serveCommand({ db, host, port, publicUrl }: ServeOptions): Promise<void> {
  await withGraph(db, { create: true }, async (store) => {
    const server = await serve(store, db, { host, port, publicUrl });
    const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
    if (!/^(?:localhost|127\.[\d.]+|::1)$/.test(host)) {
      console.error(`Warning: Clausal has no login. Anyone who can reach ${host} can read and change the graph.`);
    }
    console.log(`Workspace:  ${server.url}/\nPlayground: ${server.url}/playground\nGraphQL:    ${server.url}/graphql`);
    console.log(`OData:      ${server.url}/odata`);
    server.warm().catch(() => undefined);
    await stopped;
    await server.close();
  });
}
