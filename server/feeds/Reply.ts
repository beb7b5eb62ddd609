import { Refusal } from '../Refusal';

/** What the feeds need of an HTTP request, as plain data that can go to another thread. */
export interface FeedRequest {
  feed: 'odata' | 'export';
  /** The feed's own URL as the client sees it, with no slash at its end. */
  root: string;
  /** Within the feed, and still encoded. */
  path: string;
  query: string;
  prefer?: string;
}

export interface Reply {
  headers: Record<string, string>;
  body: AsyncIterable<string | Uint8Array> | Iterable<string>;
}

export function jsonReply(value: object): Reply {
  return { headers: { 'Content-Type': JSON_TYPE }, body: [JSON.stringify(value)] };
}

export const JSON_TYPE = 'application/json;odata.metadata=minimal;charset=utf-8';

export function decodedPath({ path }: FeedRequest): string {
  try {
    return decodeURIComponent(path.replace(/^\/|\/$/g, ''));
  } catch {
    throw new Refusal('The path has a % that starts no character. Write it as %25.');
  }
}
