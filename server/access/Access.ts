import { parse as parseBasic } from 'basic-auth';
import type { Request } from 'express';
import { eq } from '../../graph/filter';
import type { Store } from '../../graph/Store';
import { MOST_WRONG_KEYS } from '../limits/limits';
import { rateLimit } from '../limits/rateLimit';
import { OWNER, type Caller } from './Caller';
import { hashOf, liveKeys } from './keys';
import { SignIns } from './SignIns';

/** 'once made' is from the moment that the database has a key, even a revoked one. */
export type KeysAsked = 'always' | 'once made' | 'never';

/** Tells who a request is from. Keys are read for each one, so that a revocation needs no restart. */
export class Access {
  readonly signIns = new SignIns();
  private readonly countWrongKey = rateLimit(MOST_WRONG_KEYS, 'wrong keys');

  constructor(
    private readonly store: Store,
    private asked: KeysAsked,
  ) {}

  async asksForKeys(): Promise<boolean> {
    if (this.asked === 'once made' && (await this.store.count('ApiKey')) > 0) this.asked = 'always';
    return this.asked === 'always';
  }

  /** The sign-in counts where the header has no key of ours, since a proxy may have a login of its own. */
  async callerOf(request: Request): Promise<Caller | undefined> {
    if (!(await this.asksForKeys())) return OWNER;
    const [secret, signedIn] = [secretIn(request.headers.authorization), this.signIns.keyOf(request)];
    const caller =
      (secret && (await this.keyWhere('hash', hashOf(secret)))) || (signedIn && (await this.keyWhere('id', signedIn)));
    if (!caller && secret) await this.countWrongKey(request.ip ?? '');
    return caller || undefined;
  }

  /** A right key is never refused for others' wrong ones: behind a proxy, all have one address. */
  async holderOf(secret: string, request: Request): Promise<Caller | undefined> {
    const caller = await this.keyWhere('hash', hashOf(secret));
    if (!caller) await this.countWrongKey(request.ip ?? '');
    return caller;
  }

  private async keyWhere(property: 'id' | 'hash', value: string): Promise<Caller | undefined> {
    const [key] = await liveKeys(this.store, eq(property, value));
    return key && { id: key.id, name: key.name, writes: key.writes };
  }
}

function secretIn(authorization = ''): string | undefined {
  const basic = parseBasic(authorization);
  return basic ? basic.pass || basic.name : /^Bearer +(\S+)$/i.exec(authorization)?.[1];
}
