import { eq } from '../../graph/filter';
import type { Store } from '../../graph/Store';
import { processPool } from '../processPool';

const ATTEMPTS = 3;

/** Has a child process carry out the stored jobs. */
export class JobRunner {
  private readonly pool = processPool('ingest/jobs/jobProcess', 1);
  private last = Promise.resolve();
  private closed = false;

  constructor(private readonly location: string) {}

  /** Call it after submitting a job or marking something stale. */
  wake(): Promise<void> {
    return (this.last = this.last.then(() => this.run()));
  }

  /** Takes up what an earlier process left unfinished. */
  async resume(store: Store): Promise<void> {
    if ((await store.count('Job', eq('open', true))) + (await store.count('Stale')) > 0) void this.wake();
  }

  idle(): Promise<void> {
    return this.last;
  }

  /** Stops at once. An unfinished job stays open in the store. */
  async close(): Promise<void> {
    this.closed = true;
    await this.pool.terminate(true);
  }

  private async run(): Promise<void> {
    for (let attempt = 1; attempt <= ATTEMPTS && !this.closed; attempt++) {
      try {
        return void (await this.pool.exec('run', [this.location]));
      } catch (error) {
        if (!this.closed)
          console.error(`The job process stopped (attempt ${attempt} of ${ATTEMPTS}): ${(error as Error).message}`);
      }
    }
  }
}
