import { eq } from '../../graph/filter';
import type { Store } from '../../graph/Store';
import { endingOf, wasNeverRun } from '../endingOf';
import { closePool, processPool } from '../processPool';
import type { Abandoned } from './runJobs';

/** A job that ends its process this often is given up, so that those behind it can run. */
const MOST_CRASHES = 3;
const PAUSE_MS = { first: 500, longest: 30_000 };

/** Has a child process carry out the stored jobs, and tries again after a fault until it is closed. */
export class JobRunner {
  private readonly crashes = new Map<string, number>();
  private readonly abandoned: Abandoned = {};
  private pool = processPool('ingest/jobs/jobProcess', 1);
  private last = Promise.resolve();
  private closed = false;
  private retry?: NodeJS.Timeout;
  private pause = PAUSE_MS.first;

  constructor(
    private readonly location: string,
    private readonly onFault: (message: string) => void = console.error,
  ) {}

  /** Call it after submitting a job or marking something stale. It resolves when they are done, or must wait. */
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
    clearTimeout(this.retry);
    await closePool(this.pool);
  }

  private async run(): Promise<void> {
    clearTimeout(this.retry);
    if (this.closed) return;
    let running: string | undefined;
    try {
      await this.pool.exec('run', [this.location, this.abandoned], { on: (job?: string) => (running = job) });
      this.pause = PAUSE_MS.first;
    } catch (error) {
      if (this.closed) return;
      if (wasNeverRun(error)) return this.run();
      const ending = endingOf(error);
      if (ending && running && !this.abandoned[running]) return this.crashed(running, ending);
      await this.postpone(ending ? `The job process stopped (${ending}).` : (error as Error).message);
    }
  }

  private crashed(job: string, ending: string): Promise<void> {
    const count = (this.crashes.get(job) ?? 0) + 1;
    this.crashes.set(job, count);
    this.onFault(`The job process stopped (${ending}) in job ${job}, attempt ${count} of ${MOST_CRASHES}.`);
    if (count === MOST_CRASHES)
      this.abandoned[job] =
        `Its process stopped ${MOST_CRASHES} times (${ending}), perhaps for lack of memory. Send its documents in smaller parts.`;
    return this.run();
  }

  private async postpone(cause: string): Promise<void> {
    this.onFault(`Jobs are kept, and wait. ${cause}`);
    this.retry = setTimeout(() => void this.wake(), this.pause).unref();
    this.pause = Math.min(2 * this.pause, PAUSE_MS.longest);
    // A new process has none of what the fault left behind, such as a model that failed to load.
    const spent = this.pool;
    this.pool = processPool('ingest/jobs/jobProcess', 1);
    await closePool(spent);
  }
}
