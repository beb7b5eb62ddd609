import { LARGE_ANSWER_NODES } from './limits';

const TURN_MS = 25;
const NODES_A_TURN = 4000;

/**
 * Runs one query in turns, between which the server answers others. SQLite's driver and GraphQL's executor
 * would otherwise keep the event loop until the query ended, and no timer could stop it.
 *
 * A query is stopped by never being resumed. Its promises are then garbage, where rejecting them would
 * build an error for each of its unfinished fields.
 */
export class Pace {
  private queue: { nodes: number; resume: () => void }[] = [];
  private turnEnds = performance.now() + TURN_MS;
  private left = NODES_A_TURN;
  private scheduled = false;
  private size: 'small' | 'waiting' | 'large' = 'small';
  private spent = 0;

  constructor(
    private readonly stopped: AbortSignal,
    private readonly roomForLarge: () => Promise<void>,
  ) {}

  /** Await it before handing so many nodes to the executor. */
  handOut(nodes: number): Promise<void> | undefined {
    if ((this.spent += nodes) > LARGE_ANSWER_NODES && this.size === 'small') {
      this.size = 'waiting';
      void this.roomForLarge().then(() => {
        this.size = 'large';
        this.schedule();
      });
    }
    return this.turn(nodes);
  }

  /** A call that can go at once is made at once, so that the next one sees the time that it took. */
  read<T>(call: () => Promise<T>): Promise<T> {
    return this.turn(0, NODES_A_TURN)?.then(call) ?? call();
  }

  private turn(nodes: number, ifQueued = nodes): Promise<void> | undefined {
    const free = !this.scheduled && this.size !== 'waiting' && !this.stopped.aborted;
    if (free && this.left > 0 && performance.now() < this.turnEnds) return void (this.left -= nodes);
    this.schedule();
    return new Promise((resume) => this.queue.push({ nodes: ifQueued, resume }));
  }

  private schedule(): void {
    if (this.scheduled) return;
    this.scheduled = true;
    setImmediate(() => {
      this.scheduled = false;
      if (this.stopped.aborted) this.queue = [];
      if (this.size === 'waiting') return;
      [this.turnEnds, this.left] = [performance.now() + TURN_MS, NODES_A_TURN];
      let taken = 0;
      for (let room = NODES_A_TURN; room > 0 && taken < this.queue.length;) room -= this.queue[taken++]!.nodes;
      for (const { resume } of this.queue.splice(0, taken)) resume();
      if (this.queue.length > 0) this.schedule();
    });
  }
}
