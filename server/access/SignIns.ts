import { randomBytes } from 'node:crypto';
import { parse } from 'cookie';
import type { CookieOptions, Request, Response } from 'express';
import { LRUCache } from 'lru-cache';
import { MOST_SIGN_INS, SIGN_IN_HOURS } from '../limits/limits';

/** Browsers' sign-ins. A cookie holds a random token and never the key, so signing out leaves it worthless. */
export class SignIns {
  /** By key, so that one holder's sign-ins cannot push out another's. */
  private readonly tokens = new Map<string, LRUCache<string, true>>();

  begin(request: Request, response: Response, key: string): void {
    this.forget(request);
    const tokens = this.tokens.get(key) ?? new LRUCache({ max: MOST_SIGN_INS, ttl: SIGN_IN_HOURS * 3_600_000 });
    const token = `${key}.${randomBytes(32).toString('base64url')}`;
    this.tokens.set(key, tokens.set(token, true));
    response.cookie(cookieName(request), token, cookieOptions(request));
  }

  end(request: Request, response: Response): void {
    this.forget(request);
    response.clearCookie(cookieName(request), cookieOptions(request));
  }

  /** The id of the key with which this browser signed in. */
  keyOf(request: Request): string | undefined {
    const token = tokenOf(request) ?? '';
    return this.tokens.get(keyIn(token))?.has(token) ? keyIn(token) : undefined;
  }

  private forget(request: Request): void {
    const token = tokenOf(request) ?? '';
    this.tokens.get(keyIn(token))?.delete(token);
  }
}

export function tokenOf(request: Request): string | undefined {
  return parse(request.headers.cookie ?? '')[cookieName(request)];
}

function keyIn(token: string): string {
  return token.split('.', 1)[0]!;
}

/** A host's ports share their cookies, and each may be another server. */
function cookieName({ headers }: Request): string {
  return `clausal${/:(\d+)$/.exec(headers.host ?? '')?.[1] ?? ''}`;
}

/** Behind a proxy, the form's origin is what shows that the browser uses HTTPS. */
function cookieOptions({ headers }: Request): CookieOptions {
  return { httpOnly: true, sameSite: 'lax', secure: headers.origin?.startsWith('https:') };
}
