import express, { type Express } from 'express';
import helmet from 'helmet';
import type { Store } from '../graph/Store';
import type { Access } from './access/Access';
import { callerOf, OWNER, READ_ONLY } from './access/Caller';
import { guard } from './access/guard';
import { signIn } from './access/signIn';
import { errorReply } from './errorReply';
import { feed } from './feeds/feed';
import type { FeedThread } from './feeds/FeedThread';
import { graphqlRoute } from './graphqlRoute';
import { admission } from './limits/admission';
import { jsonBody } from './limits/jsonBody';
import { MOST_REQUESTS, QUERY_SECONDS } from './limits/limits';
import { rateLimit } from './limits/rateLimit';
import type { Api } from './openApi';
import { pages } from './pages';
import { Refusal } from './Refusal';
import { sameOrigin } from './sameOrigin';
import type { Settings } from './Settings';
import { upload } from './upload';
import type { Health } from './watching/Health';
import type { Metrics } from './watching/Metrics';
import type { Requests } from './watching/Requests';

interface Parts {
  store: Store;
  api: Api;
  feeds: FeedThread;
  access: Access;
  health: Health;
  metrics: Metrics;
  requests: Requests;
}

const DIRECTIVES = {
  defaultSrc: ["'self'"],
  styleSrc: ["'self'", "'unsafe-inline'"],
  imgSrc: ["'self'", 'data:'],
  fontSrc: ["'self'", 'data:'],
  formAction: ["'self'"],
  frameAncestors: ["'none'"],
};

/** The order is the policy: whatever comes after the guard needs a key. */
export function routes({ store, api, feeds, access, health, metrics, requests }: Parts, settings: Settings): Express {
  const { host, publicUrl, timeLimit = QUERY_SECONDS } = settings;
  const countRequest = rateLimit(settings.rateLimit ?? MOST_REQUESTS, 'requests');
  const admit = admission();
  return express()
    .use(requests.watch)
    .use(
      helmet({
        contentSecurityPolicy: { useDefaults: false, directives: DIRECTIVES },
        strictTransportSecurity: false,
        // Under helmet's default, a form on one of our own pages would send `Origin: null`.
        referrerPolicy: { policy: 'same-origin' },
      }),
    )
    .use(health.routes())
    .use(sameOrigin(host, publicUrl))
    .use(signIn(access))

    .use(guard(access))
    .use(async (_request, response, next) => {
      if (callerOf(response) !== OWNER) await countRequest(callerOf(response).id);
      next();
    })
    .get('/whoami', (_request, response) => {
      const { name, writes } = callerOf(response);
      response.set('Cache-Control', 'no-store').json({ name, writes });
    })
    .options('/graphql', (_request, response) => response.set('Allow', 'GET, POST').sendStatus(204))
    .use('/graphql', admit, jsonBody(), graphqlRoute(api, requests, timeLimit))
    .post('/upload', (_request, response, next) => next(callerOf(response).writes ? null : new Refusal(READ_ONLY, 403)))
    .post('/upload', admit, upload(store, api.jobs))
    .use('/odata', feed('odata', feeds, publicUrl))
    .use('/export', feed('export', feeds, publicUrl))
    .get('/metrics', metrics.route)
    .use(pages())
    .use(errorReply(requests));
}
