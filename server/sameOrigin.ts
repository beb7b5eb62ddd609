import { isIP } from 'node:net';
import type { RequestHandler } from 'express';

/**
 * Keeps other web pages out. With no CORS headers they cannot read a reply, unless they point their
 * own host name at this address; so the only names accepted are `localhost`, the one bound and the public one.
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
    if (!['localhost', boundHost.toLowerCase(), proxy?.hostname].includes(name) && isIP(name) === 0) {
      message = 'This server answers only to localhost, its address, or the name given with --host or --public-url.';
    } else if (origin !== undefined && origin !== proxy?.origin && origin.replace(/^https?:\/\//, '') !== host) {
      message = 'This server does not answer other web pages.';
    }
    if (message) response.status(403).json({ errors: [{ message }] });
    else next();
  };
}
