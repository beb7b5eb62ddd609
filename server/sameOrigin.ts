import { isIP } from 'node:net';
import type { RequestHandler } from 'express';
import { isLoopback } from './Settings';

/**
 * Keeps other web pages out. With no CORS headers they cannot read a reply, unless they point their
 * own host name at this address; so on loopback the only names accepted are `localhost` and the public one.
 * Beyond it, any name is: a key is always needed there, and a browser sends none to another's name.
 */
export function sameOrigin(boundHost: string, publicUrl?: string): RequestHandler {
  const proxy = publicUrl === undefined ? undefined : new URL(publicUrl);
  return (request, response, next) => {
    const { host = '', origin } = request.headers;
    const name = host
      .toLowerCase()
      .replace(/:\d+$/, '')
      .replace(/^\[(.*)\]$/, '$1');
    let message: string | undefined;
    if (isLoopback(boundHost) && !['localhost', proxy?.hostname].includes(name) && isIP(name) === 0) {
      message = 'This server answers only to localhost, its address, or the name given with --public-url.';
    } else if (origin !== undefined && origin !== proxy?.origin && origin.replace(/^https?:\/\//, '') !== host) {
      message = 'This server does not answer other web pages.';
    }
    if (message) response.status(403).json({ errors: [{ message }] });
    else next();
  };
}
