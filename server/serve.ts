import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Store } from '../graph/Store';
import { withoutPaths } from '../resolvers/withoutPaths';
import { openAccess } from './access/openAccess';
import { FeedThread } from './feeds/FeedThread';
import { RECEIVE_SECONDS, SHUTDOWN_SECONDS } from './limits/limits';
import { openApi } from './openApi';
import { routes } from './routes';
import type { Settings } from './Settings';
import { Health } from './watching/Health';
import { Metrics } from './watching/Metrics';
import { openLog } from './watching/openLog';
import { Requests } from './watching/Requests';
import { withoutQuotes } from './watching/withoutQuotes';

export interface Server {
  url: string;
  asksForKeys: boolean;
  /** Loads what the first question in words would wait for. A failure is left for that question to report. */
  warm: () => Promise<unknown>;
  /** Takes no more connections, and gives open requests some seconds to end. Leaves the store open. */
  close: () => Promise<void>;
}

export async function serve(store: Store, location: string, settings: Settings): Promise<Server> {
  const { host, port } = settings;
  const log = openLog(settings);
  const access = await openAccess(store, settings, log);
  const api = await openApi(store, location, (fault) => log.warn(withoutQuotes(withoutPaths(fault))));
  const feeds = new FeedThread(location, log);
  const health = new Health(store);
  const metrics = new Metrics(store, health.storeAnswers);
  const requests = new Requests(log, metrics);
  const app = routes({ store, api, feeds, access, health, metrics, requests }, settings);
  // Left to itself, Node would invite a stranger's body before the guard had seen the request.
  const http = createServer({ requestTimeout: RECEIVE_SECONDS * 1000 }, app).on('checkContinue', app);
  // Under Node's 5 s, writing out one large answer could reset a connection on which another request was waiting.
  http.keepAliveTimeout = 75_000;
  try {
    await once(http.listen(port, host), 'listening');
  } catch (error) {
    await api.close();
    const { code } = error as NodeJS.ErrnoException;
    const remedy =
      code === 'EADDRINUSE' ? 'It is in use: choose another with --port.' : `Check --host and --port (${code}).`;
    throw new Error(`Cannot listen on ${host} port ${port}. ${remedy}`, { cause: error });
  }
  await api.jobs.resume(store);
  const url = `http://${host.includes(':') ? `[${host}]` : host}:${(http.address() as AddressInfo).port}`;
  log.info({ url }, 'listening');
  return {
    url,
    asksForKeys: await access.asksForKeys(),
    warm: async () =>
      (await store.count('Vectors')) > 0 && api.execute('{ search(text: "notice", first: 1) { score } }'),
    async close() {
      log.info('stopping');
      health.stopping = true;
      http.close().prependListener('request', (_request, response) => response.setHeader('Connection', 'close'));
      const unfinished = await requests.ended(SHUTDOWN_SECONDS);
      http.closeAllConnections();
      await Promise.all([api.close(), feeds.close()]);
      log.info({ unfinished }, 'stopped');
    },
  };
}
