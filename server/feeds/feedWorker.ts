import { on } from 'node:events';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { openStore } from '../../graph/openStore';
import type { Store } from '../../graph/Store';
import { isPassing } from '../../ingest/isPassing';
import { BadQuestion } from '../../questions/BadQuestion';
import { Refusal } from '../Refusal';
import { exportReply } from './exportReply';
import type { Asked, Piece } from './FeedThread';
import { odataReply } from './odataReply';

const REPLIES = { odata: odataReply, export: exportReply };

/** Sends each piece of a reply when the last was taken, until the other end closes the port. */
async function answer(store: Store, { request, port }: Asked): Promise<void> {
  const taken = on(port, 'message', { close: ['close'] });
  const send = (piece: Piece): void =>
    port.postMessage(piece, 'bytes' in piece ? [piece.bytes.buffer as ArrayBuffer] : []);
  let snapshot: Store | undefined;
  try {
    snapshot = await store.snapshot();
    const { headers, body } = await REPLIES[request.feed](snapshot, request);
    for await (const chunk of body) {
      send({ headers, bytes: typeof chunk === 'string' ? new TextEncoder().encode(chunk) : chunk });
      if ((await taken.next()).done) return;
    }
    send({ done: true });
  } catch (error) {
    const status = error instanceof Refusal ? error.status : error instanceof BadQuestion ? 400 : undefined;
    const { message, name, code, stack } = error as NodeJS.ErrnoException;
    send({ status, message, name, code, stack, passing: isPassing(error) });
  } finally {
    await snapshot?.close();
    port.close();
  }
}

async function main(parent: MessagePort, location: string): Promise<void> {
  const store = await openStore(location, { create: false });
  const running = new Set<Promise<void>>();
  for await (const [asked] of on(parent, 'message') as AsyncIterable<[Asked | null]>) {
    if (!asked) break;
    const answering: Promise<void> = answer(store, asked).finally(() => running.delete(answering));
    running.add(answering);
  }
  await Promise.all(running);
  await store.close();
}

void main(parentPort!, workerData as string);
