import type { Logger } from 'pino';
import type { Store } from '../../graph/Store';
import { isShared, type Settings } from '../Settings';
import { Access } from './Access';
import { ADMIN_KEY, adoptAdminKey, liveKeys } from './keys';

/** Throws rather than let a server that others can reach start with no key. */
export async function openAccess(store: Store, settings: Settings, log: Logger): Promise<Access> {
  const { adminKey, keys = true } = settings;
  const shared = isShared(settings);
  if (shared && !keys)
    throw new Error('--no-keys is only for a server on loopback with no --public-url. Leave it out, and make a key.');
  const revoked = !!adminKey && !(await adoptAdminKey(store, adminKey));
  const locked = (await liveKeys(store)).length === 0;
  if (shared && locked)
    throw new Error(
      `A server that others can reach needs a key, and ${revoked ? `the one in ${ADMIN_KEY} was revoked` : 'this database has no live one'}. ` +
        `Make one with "clausal key add NAME --write", or set ${ADMIN_KEY} to a new secret.`,
    );
  if (revoked) log.warn(`The key in ${ADMIN_KEY} was revoked, and stays so. Set it to a new secret, or unset it.`);
  const access = new Access(store, shared ? 'always' : keys ? 'once made' : 'never');
  if (locked && (await access.asksForKeys()))
    log.warn('Every key is revoked, so nobody is let in. Run "clausal key add NAME", or serve with --no-keys.');
  return access;
}
