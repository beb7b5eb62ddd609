import type { Request, RequestHandler, Response } from 'express';
import { callerOf } from '../access/Caller';
import { breakOff } from '../errorReply';
import { MOST_IDLE_SECONDS } from '../limits/limits';
import { Refusal } from '../Refusal';
import type { Chunk, FeedThread } from './FeedThread';
import { publicRoot } from './publicRoot';
import type { FeedRequest } from './Reply';

/** Serves `/odata` or `/export`. */
export function feed(name: FeedRequest['feed'], thread: FeedThread, publicUrl?: string): RequestHandler {
  return async (request, response) => {
    response.set({ 'Cache-Control': 'no-store', ...(name === 'odata' && { 'OData-Version': '4.0' }) });
    response.setTimeout(MOST_IDLE_SECONDS * 1000, () => breakOff(response));
    if (request.method !== 'GET' && request.method !== 'HEAD')
      throw new Refusal('The tables are read-only. Ask with GET, and make changes through GraphQL.', 405, {
        Allow: 'GET, HEAD',
      });
    const [root, query] = [`${publicUrl ?? publicRoot(request)}/${name}`, request.url.replace(/^[^?]*\??/, '')];
    const asked = { feed: name, root, path: request.path, query, prefer: request.get('Prefer') };
    await send(thread.reply(asked, callerOf(response)), request, response).catch((error: unknown) => {
      // Closing the server ends the replies whose clients have gone.
      if (!response.destroyed) throw error;
    });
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
