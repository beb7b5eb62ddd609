import { expressMiddleware } from '@as-integrations/express5';
import type { Request, RequestHandler, Response } from 'express';
import { Loaders } from '../resolvers/Loaders';
import { callerOf } from './access/Caller';
import { whenClosed } from './limits/admission';
import { intercepted } from './limits/intercepted';
import { AT_ONCE, MOST_IDLE_SECONDS } from './limits/limits';
import { Pace } from './limits/Pace';
import { Places } from './limits/Places';
import { requireModest } from './limits/requireModest';
import type { Api } from './openApi';
import type { ApiContext } from './overHttp';
import type { Requests } from './watching/Requests';

const READS = ['find', 'count', 'tally', 'withAnyTerm', 'sentencesWith', 'vectorBytes'] as const;

/** A query runs in turns, and is stopped when its time is up or its client has gone. */
export function graphqlRoute(api: Api, { failed }: Requests, seconds: number): RequestHandler {
  const largeAnswers = new Places(AT_ONCE.largeAnswers);
  const message = `The query was stopped after ${seconds} s. Ask for smaller pages or fewer nested lists.`;

  function contextFor(response: Response): ApiContext {
    const [{ id, writes }, closed] = [callerOf(response), whenClosed(response)];
    const [stop, timeOut] = [new AbortController(), new AbortController()];
    let pace: Pace | undefined = new Pace(stop.signal, () => largeAnswers.take(id, closed));
    // It outlasts a client that leaves, since a model may still be at work for it.
    const timer = setTimeout(() => {
      stop.abort();
      timeOut.abort();
      if (!response.headersSent) response.status(503).json({ errors: [{ message, extensions: { code: 'TIMEOUT' } }] });
    }, seconds * 1000).unref();
    closed.addEventListener('abort', () => {
      if (response.writableFinished) clearTimeout(timer);
      if (pace) stop.abort();
    });
    response.set('Cache-Control', 'no-store');
    response.setTimeout(MOST_IDLE_SECONDS * 1000, () => response.headersSent && response.destroy());

    const services = api.services({ id, stopped: stop.signal, timedOut: timeOut.signal });
    const store = intercepted(services.store, READS, (callOn) => {
      const call = (): Promise<unknown> => callOn(services.store);
      return pace ? pace.read(call) : call();
    });
    const room = (nodes: number): Promise<void> | undefined => pace?.handOut(nodes);
    const seeThrough = (): void => {
      clearTimeout(timer);
      pace = undefined;
    };
    const visit = { writes, room, seeThrough, failed: (error: unknown) => failed(response, error) };
    return { ...services, store, load: new Loaders(store, room), visit };
  }

  return expressMiddleware(api.apollo, {
    context({ req, res }) {
      requireModest(queryOf(req));
      return Promise.resolve(contextFor(res));
    },
  });
}

/** As Apollo reads it. Express's own parser stops at a thousand parameters. */
function queryOf({ method, url, body }: Request): unknown {
  return method === 'GET'
    ? URL.parse(url, 'http://localhost')?.searchParams.get('query')
    : (body as { query?: unknown }).query;
}
