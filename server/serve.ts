import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { expressMiddleware } from '@as-integrations/express5';
import express, { type ErrorRequestHandler, type Express } from 'express';
import helmet from 'helmet';
import { eq } from '../graph/filter';
import type { Store } from '../graph/Store';
import { feed } from './feeds/feed';
import { FeedThread } from './feeds/FeedThread';
import { MOST_BODY_BYTES } from './limits';
import { openApi, type Api } from './openApi';
import { pages } from './pages';
import { Refusal } from './Refusal';
import { sameOrigin } from './sameOrigin';
import { upload } from './upload';

export interface Address {
  host: string;
  port: number;
  /** Where a proxy serves it, with no slash at its end. */
  publicUrl?: string;
}

export interface Server {
  url: string;
  /** Loads what the first question in words would wait for. A failure is left for that question to report. */
  warm: () => Promise<unknown>;
  /** Leaves the store open. */
  close: () => Promise<void>;
}

export async function serve(store: Store, location: string, address: Address): Promise<Server> {
  const { host, port } = address;
  const api = await openApi(store, location);
  const feeds = new FeedThread(location);
  const http = routes(api, feeds, store, address).listen(port, host);
  try {
    await once(http, 'listening');
  } catch (error) {
    await api.close();
    const { code } = error as NodeJS.ErrnoException;
    const remedy =
      code === 'EADDRINUSE' ? 'It is in use: choose another with --port.' : `Check --host and --port (${code}).`;
    throw new Error(`Cannot listen on ${host} port ${port}. ${remedy}`, { cause: error });
  }
  await api.jobs.resume(store);
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(http.address() as AddressInfo).port}`,
    warm: async () =>
      (await store.count('Vectors')) > 0 && api.execute('{ search(text: "notice", first: 1) { score } }'),
    async close() {
      http.close().closeAllConnections();
      await Promise.all([api.close(), feeds.close()]);
    },
  };
}

function routes(api: Api, feeds: FeedThread, store: Store, { host, publicUrl }: Address): Express {
  const directives = {
    defaultSrc: ["'self'"],
    styleSrc: ["'self'", "'unsafe-inline'"],
    imgSrc: ["'self'", 'data:'],
    fontSrc: ["'self'", 'data:'],
    frameAncestors: ["'none'"],
  };
  return express()
    .use(
      helmet({
        contentSecurityPolicy: { useDefaults: false, directives },
        strictTransportSecurity: false,
        // Under helmet's default, a form on one of our own pages would send `Origin: null`.
        referrerPolicy: { policy: 'same-origin' },
      }),
    )
    .use(sameOrigin(host, publicUrl))
    .options('/graphql', (_request, response) => response.set('Allow', 'GET, POST').sendStatus(204))
    .use('/graphql', express.json({ limit: MOST_BODY_BYTES }), (request, response, next) => {
      request.body ??= {};
      response.set('Cache-Control', 'no-store');
      next();
    })
    .use('/graphql', expressMiddleware(api.apollo, { context: () => Promise.resolve(api.newContext()) }))
    .post('/upload', upload(store, api.jobs))
    .use('/odata', feed('odata', feeds, publicUrl))
    .use('/export', feed('export', feeds, publicUrl))
    .get('/health', async (_request, response) => {
      await store.count('Job', eq('open', true));
      response.json({ status: 'ok' });
    })
    .use(pages())
    .use(asJson);
}

const asJson: ErrorRequestHandler = (error: Error & { status?: number }, _request, response, next) => {
  if (response.headersSent) return next(error);
  if (error instanceof Refusal)
    return void response.status(error.status).json({ errors: [{ message: error.message }] });
  const messages: Partial<Record<number, string>> = {
    400: 'The request is not valid JSON.',
    413: `The request is larger than ${MOST_BODY_BYTES / 1e6} MB. Send fewer documents at a time.`,
  };
  const status = error.status ?? 500;
  if (status >= 500) console.error(error);
  response.status(status).json({
    errors: [{ message: messages[status] ?? (status < 500 ? error.message : 'The server failed. Its log says why.') }],
  });
};
