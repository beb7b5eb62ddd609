import { on } from 'node:events';
import { MessageChannel, Worker, type MessagePort } from 'node:worker_threads';
import type { Logger } from 'pino';
import { entryPoint } from '../../ingest/processPool';
import { OWNER, type Caller } from '../access/Caller';
import { AT_ONCE } from '../limits/limits';
import { Refusal } from '../Refusal';
import type { FeedRequest, Reply } from './Reply';

export interface Asked {
  request: FeedRequest;
  port: MessagePort;
}

export interface Chunk {
  headers: Reply['headers'];
  bytes: Uint8Array;
}

/** A failure with a status is the client's fault. */
export type Piece =
  | Chunk
  | { done: true }
  | { status?: number; message: string; name?: string; code?: string; stack?: string; passing?: boolean };

/**
 * Makes the feeds' replies in a thread of their own, which starts when it is first needed.
 * SQLite's driver blocks while it sorts or groups, and the server must go on answering.
 */
export class FeedThread {
  private running?: { worker: Worker; exited: Promise<unknown> };
  private readonly ports = new Map<MessagePort, string>();

  constructor(
    private readonly location: string,
    private readonly log: Logger,
  ) {}

  /** The thread stays one chunk ahead of the reader, so a slow client costs no memory. */
  async *reply(request: FeedRequest, caller: Caller): AsyncIterable<Chunk> {
    const { each, all } = AT_ONCE.tables;
    if (this.ports.size >= all)
      throw new Refusal(`${all} tables are being read already. Try again when one is done.`, 503);
    if (caller !== OWNER && [...this.ports.values()].filter((id) => id === caller.id).length >= each)
      throw new Refusal(`This key is reading ${each} tables already. Try again when one is done.`, 429);
    const { port1: ours, port2: port } = new MessageChannel();
    this.ports.set(ours, caller.id);
    try {
      this.worker().postMessage({ request, port } satisfies Asked, [port]);
      for await (const [piece] of on(ours, 'message', { close: ['close'] }) as AsyncIterable<[Piece]>) {
        if ('done' in piece) return;
        if ('message' in piece)
          throw piece.status ? new Refusal(piece.message, piece.status) : Object.assign(new Error(), piece);
        ours.postMessage('taken');
        yield piece;
      }
      throw new Error('The thread that reads the tables stopped before its reply was whole.');
    } finally {
      this.ports.delete(ours);
      ours.close();
    }
  }

  /** It is not terminated, which would abort the process if SQLite were in mid-call. */
  async close(): Promise<void> {
    for (const port of this.ports.keys()) port.close();
    this.running?.worker.postMessage(null);
    await this.running?.exited;
  }

  private worker(): Worker {
    if (!this.running) {
      const worker = new Worker(entryPoint('server/feeds/feedWorker').script, { workerData: this.location });
      const exited = new Promise((resolve) =>
        worker.on('error', (error) => this.log.error({ error }, 'failure')).on('exit', resolve),
      );
      this.running = { worker, exited: exited.then(() => (this.running = undefined)) };
    }
    return this.running.worker;
  }
}
