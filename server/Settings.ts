import type { LevelWithSilent } from 'pino';

export interface Settings {
  host: string;
  port: number;
  /** Where a proxy serves it, with no slash at its end. */
  publicUrl?: string;
  /** A read-write key to store, if it is not stored yet. */
  adminKey?: string;
  /** If false, a server on loopback asks for no key although the database has some. */
  keys?: boolean;
  /** A query's seconds. */
  timeLimit?: number;
  /** A key's requests in a minute. */
  rateLimit?: number;
  logLevel?: LevelWithSilent;
}

/** Any other spelling counts as beyond it, which errs on the side of asking for keys. */
export function isLoopback(host: string): boolean {
  return /^(?:localhost|127(?:\.\d{1,3}){3}|::1)$/i.test(host);
}

export function isShared({ host, publicUrl }: Settings): boolean {
  return !isLoopback(host) || publicUrl !== undefined;
}
