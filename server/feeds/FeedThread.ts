import { on } from 'node:events';
import { MessageChannel, Worker, type MessagePort } from 'node:worker_threads';
import { entryPoint } from '../../ingest/processPool';
import { Refusal } from '../Refusal';
import type { FeedRequest, Reply } from './Reply';

export const MOST_OPEN_REPLIES = 40;

export interface Asked {
  request: FeedRequest;
  port: MessagePort;
}

export interface Chunk {
  headers: Reply['headers'];
  bytes: Uint8Array;
}

/** A failure with a status is the client's fault. */
export type Piece = Chunk | { done: true } | { status?: number; message: string };

/**
 * Makes the feeds' replies in a thread of their own, which starts when it is first needed.
 * SQLite's driver blocks while it sorts or groups, and the server must go on answering.
 */
export class FeedThread {
  private running?: { worker: Worker; exited: Promise<unknown> };
  private readonly ports = new Set<MessagePort>();

  constructor(private readonly location: string) {}

  /** The thread stays one chunk ahead of the reader, so a slow client costs no memory. */
  async *reply(request: FeedRequest): AsyncIterable<Chunk> {
    if (this.ports.size >= MOST_OPEN_REPLIES)
      throw new Refusal(`${MOST_OPEN_REPLIES} tables are being read already. Try again when one is done.`, 503);
    const { port1: ours, port2: port } = new MessageChannel();
    this.ports.add(ours);
    try {
      this.worker().postMessage({ request, port } satisfies Asked, [port]);
      for await (const [piece] of on(ours, 'message', { close: ['close'] }) as AsyncIterable<[Piece]>) {
        if ('done' in piece) return;
        if ('message' in piece)
          throw piece.status ? new Refusal(piece.message, piece.status) : new Error(piece.message);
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
    for (const port of this.ports) port.close();
    this.running?.worker.postMessage(null);
    await this.running?.exited;
  }

  private worker(): Worker {
    if (!this.running) {
      const worker = new Worker(entryPoint('server/feeds/feedWorker').script, { workerData: this.location });
      const exited = new Promise((resolve) => worker.on('error', console.error).on('exit', resolve));
      this.running = { worker, exited: exited.then(() => (this.running = undefined)) };
    }
    return this.running.worker;
  }
}
