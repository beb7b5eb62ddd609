import type { Request, RequestHandler, Response } from 'express';
import { Refusal } from '../Refusal';
import type { Chunk, FeedThread } from './FeedThread';
import { publicRoot } from './publicRoot';
import type { FeedRequest } from './Reply';

/** A reader that stalls holds its snapshot, and with it SQLite's log. */
export const MOST_IDLE_SECONDS = 300;

/** Serves `/odata` or `/export`. Neither has a login, so any credentials that a client sends are passed over. */
export function feed(name: FeedRequest['feed'], thread: FeedThread, publicUrl?: string): RequestHandler {
  return async (request, response) => {
    response.set({ 'Cache-Control': 'no-store', ...(name === 'odata' && { 'OData-Version': '4.0' }) });
    response.setTimeout(MOST_IDLE_SECONDS * 1000, () => breakOff(response));
    try {
      if (request.method !== 'GET' && request.method !== 'HEAD') {
        response.set('Allow', 'GET, HEAD');
        throw new Refusal('The tables are read-only. Ask with GET, and make changes through GraphQL.', 405);
      }
      const [root, query] = [`${publicUrl ?? publicRoot(request)}/${name}`, request.url.replace(/^[^?]*\??/, '')];
      const chunks = thread.reply({ feed: name, root, path: request.path, query, prefer: request.get('Prefer') });
      await send(chunks, request, response);
    } catch (error) {
      if (!(error instanceof Refusal)) console.error(error);
      if (response.headersSent) return breakOff(response);
      const { status, message } =
        error instanceof Refusal ? error : new Refusal('The server failed. Its log says why.', 500);
      response.status(status).json({ error: { code: String(status), message } });
    }
  };
}

/** The head goes with the first chunk, so that a query that fails at once gets an error's status. */
async function send(chunks: AsyncIterable<Chunk>, request: Request, response: Response): Promise<void> {
  for await (const { headers, bytes } of chunks) {
    if (response.destroyed) return;
    if (!response.headersSent) response.writeHead(200, headers);
    if (request.method === 'HEAD') break;
    if (!response.write(bytes)) await drained(response);
  }
  response.end();
}

function drained(response: Response): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      response.off('drain', done).off('close', done);
      resolve();
    };
    response.on('drain', done).on('close', done);
  });
}

/** A plain close is how HTTP/1.0, which proxies often speak, ends a whole file. */
function breakOff({ socket }: Response): void {
  if (socket && !socket.destroyed) socket.resetAndDestroy();
}
