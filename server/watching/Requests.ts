import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import type { RequestHandler, Response } from 'express';
import type { Logger } from 'pino';
import { isPassing } from '../../ingest/isPassing';
import { withoutPaths } from '../../resolvers/withoutPaths';
import type { Caller } from '../access/Caller';
import { isPage } from '../pages';
import type { Metrics } from './Metrics';

const ROUTE = /^\/(graphql|upload|odata|export|assets|metrics|health|ready|whoami|sign-in|sign-out)(?:\/|$)/;

/** Gives each request an id, and logs and counts it when it ends. Of its URL, only a route's own name is kept. */
export class Requests {
  private open = 0;
  private readonly events = new EventEmitter();

  constructor(
    private readonly log: Logger,
    private readonly metrics: Metrics,
  ) {}

  readonly watch: RequestHandler = ({ path, method, ip: address, socket }, response, next) => {
    const [id, began, closed] = [randomUUID(), performance.now(), new AbortController()];
    const route = ROUTE.exec(path.toLowerCase())?.[1] ?? (isPage(path) ? 'page' : 'other');
    response.set('X-Request-Id', id).locals.closed = closed.signal;
    this.metrics.open.set(++this.open);
    const end = (): void => {
      if (closed.signal.aborted) return;
      closed.abort();
      socket.off('close', end);
      const [status, ms] = [response.writableFinished ? response.statusCode : 499, performance.now() - began];
      const key = (response.locals.caller as Caller | undefined)?.name ?? undefined;
      const level = status === 200 && /^(?:health|ready|metrics|assets)$/.test(route) ? 'debug' : 'info';
      this.log[level]({ id, method, route, status, ms: Math.round(ms), key, address }, 'request');
      this.metrics.requests.observe({ route, status }, ms / 1000);
      this.metrics.open.set(--this.open);
      if (this.open === 0) this.events.emit('idle');
    };
    response.on('close', end);
    // A reply that waits behind another on its connection is never told that the connection closed.
    socket.setMaxListeners(0).on('close', end);
    next();
  };

  /** Logs an error that nobody expected, and returns all that the client may be told of it. */
  readonly failed = (response: Response, error: unknown): string => {
    const id = response.get('X-Request-Id');
    // The message of a passing fault, such as a full disk, is our own and says what to do.
    const fault = isPassing(error) ? withoutPaths((error as Error).message) : undefined;
    this.log.error({ id, error, fault }, 'failure');
    this.metrics.failures.inc();
    if (fault && response.locals.caller) return `${fault} The server's log has this under the id ${id}.`;
    return `The server failed. Its log has the cause under the id ${id}.`;
  };

  /** Waits until none is open, or the time is up, and returns how many are. */
  async ended(seconds: number): Promise<number> {
    if (this.open > 0)
      await once(this.events, 'idle', { signal: AbortSignal.timeout(seconds * 1000) }).catch(() => undefined);
    return this.open;
  }
}
