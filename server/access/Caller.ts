import type { Response } from 'express';

/** Whom a request is from. Limits are counted by `id`. */
export interface Caller {
  id: string;
  /** That of their key. */
  name: string | null;
  writes: boolean;
}

/** Whoever reaches a server that asks for no key. */
export const OWNER: Caller = { id: 'owner', name: null, writes: true };

export const READ_ONLY = 'This key is read-only, so nothing was changed. Ask for a read-write key.';

/** For the routes behind the guard. */
export function callerOf(response: Response): Caller {
  return response.locals.caller as Caller;
}
