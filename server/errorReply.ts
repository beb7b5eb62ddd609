import type { ErrorRequestHandler, Response } from 'express';
import { STATUS_CODES } from 'node:http';
import { Refusal } from './Refusal';
import type { Requests } from './watching/Requests';

/** Only our own messages reach a client. Those of Express and its parts can name a file or quote a body. */
export function errorReply({ failed }: Requests): ErrorRequestHandler {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Express knows an error handler by its four parameters
  return (error: { status?: number; code?: string }, request, response, _next) => {
    const { status, message, headers } =
      error instanceof Refusal
        ? error
        : error.status && error.status < 500
          ? new Refusal(`${STATUS_CODES[error.status]}. Check the address, the headers and the body.`, error.status)
          : new Refusal(failed(response, error), 500);
    if (response.headersSent) return breakOff(response);
    const isFeed = /^\/(?:odata|export)(?:\/|$)/i.test(request.path);
    response.status(status).set(headers).type('json');
    response.json(isFeed ? { error: { code: String(status), message } } : { errors: [{ message }] });
  };
}

/** A plain close is how HTTP/1.0, which proxies often speak, ends a whole file. */
export function breakOff({ socket }: Response): void {
  if (socket && !socket.destroyed) socket.resetAndDestroy();
}
