import type { Request, RequestHandler } from 'express';
import { isPage } from '../pages';
import { Refusal } from '../Refusal';
import type { Access } from './Access';
import { tokenOf } from './SignIns';

const BEARER = 'Bearer realm="Clausal"';
const BASIC = 'Basic realm="Clausal", charset="UTF-8"';

/** Lets nothing by without a caller, whatever its path. It reads no body. */
export function guard(access: Access): RequestHandler {
  return async (request, response, next) => {
    if ((response.locals.caller = await access.callerOf(request))) return next();
    response.set('Cache-Control', 'no-store');
    if (isVisit(request)) return response.redirect(303, `/sign-in?next=${encodeURIComponent(request.originalUrl)}`);
    // A Basic challenge to one of our pages would open the browser's own dialog, which has no way to sign out.
    const fromPage = request.xhr || request.path.startsWith('/assets/');
    response.set('WWW-Authenticate', fromPage ? BEARER : [BASIC, BEARER]);
    throw new Refusal(
      request.headers.authorization
        ? 'That key is not known, or was revoked. Ask whoever runs this server for another.'
        : 'This server needs a key. Send it as "Authorization: Bearer KEY" or as the password of HTTP Basic, or sign in at /sign-in.',
      401,
    );
  };
}

/** Some BI clients accept HTML too, and must still be challenged. */
function isVisit(request: Request): boolean {
  const wantsPage = request.method === 'GET' && (request.headers.accept ?? '').includes('text/html');
  return wantsPage && (isPage(request.path) || tokenOf(request) !== undefined);
}
