import { setTimeout as sleep } from 'node:timers/promises';
import { Router } from 'express';
import type { Store } from '../../graph/Store';

const PATIENCE_MS = 3000;

/** The two routes that need no key, and so tell nothing but yes or no. */
export class Health {
  stopping = false;
  private asking?: Promise<boolean>;

  constructor(private readonly store: Store) {}

  /** However many ask, the store has one question at a time. Neo4j's driver would retry it for half a minute. */
  readonly storeAnswers = (): Promise<boolean> => {
    this.asking ??= this.store
      .count('Lease')
      .then(
        () => true,
        () => false,
      )
      .finally(() => (this.asking = undefined));
    return Promise.race([this.asking, sleep(PATIENCE_MS, false, { ref: false })]);
  };

  routes(): Router {
    return Router()
      .get('/health', (_request, response) => response.set('Cache-Control', 'no-store').json({ status: 'ok' }))
      .get('/ready', async (_request, response) => {
        const ready = !this.stopping && (await this.storeAnswers());
        response.set('Cache-Control', 'no-store');
        response.status(ready ? 200 : 503).json({ status: ready ? 'ok' : 'unavailable' });
      });
  }
}
