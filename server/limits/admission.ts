import type { Request, RequestHandler, Response } from 'express';
import { callerOf } from '../access/Caller';
import { AT_ONCE, LARGE_BODY_BYTES } from './limits';
import { Places } from './Places';

/** Has a request wait for its turn before its body is read, so that the memory in use has a bound. */
export function admission(): RequestHandler {
  const [requests, largeBodies] = [new Places(AT_ONCE.requests), new Places(AT_ONCE.largeBodies)];
  return async (request, response, next) => {
    const [{ id }, closed] = [callerOf(response), whenClosed(response)];
    if (mayBeLarge(request)) await largeBodies.take(id, closed);
    await requests.take(id, closed);
    if (request.headers.expect && request.httpVersion === '1.1') response.writeContinue();
    next();
  };
}

/** Aborts when the reply has been sent, or the client has gone. */
export function whenClosed(response: Response): AbortSignal {
  return response.locals.closed as AbortSignal;
}

function mayBeLarge({ headers }: Request): boolean {
  return (
    Number(headers['content-length']) > LARGE_BODY_BYTES ||
    'transfer-encoding' in headers ||
    'content-encoding' in headers
  );
}
