import express, { Router, type Response } from 'express';
import { Refusal } from '../Refusal';
import type { Access } from './Access';
import { signInPage } from './signInPage';

export function signIn(access: Access): Router {
  return Router()
    .get('/sign-in', async (request, response) => {
      if (await access.callerOf(request)) response.redirect(303, ownPath(request.query.next));
      else show(response);
    })
    .post('/sign-in', express.urlencoded({ limit: '4kb', inflate: false }), async (request, response) => {
      const { key } = (request.body ?? {}) as { key?: unknown };
      try {
        const caller = await access.holderOf(typeof key === 'string' ? key.trim() : '', request);
        if (!caller) throw new Refusal('That key is not known, or was revoked. Check it, or ask for another.', 403);
        access.signIns.begin(request, response, caller.id);
        response.redirect(303, ownPath(request.query.next));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        show(response.status(error.status).set(error.headers), error.message);
      }
    })
    .post('/sign-out', (request, response) => {
      access.signIns.end(request, response);
      response.redirect(303, '/sign-in');
    });
}

/** Where to go after signing in. It is read as a browser would read it, and is never on another host. */
export function ownPath(next: unknown): string {
  const url = typeof next === 'string' ? URL.parse(next, 'http://own.invalid') : null;
  return url?.protocol === 'http:' && url.host === 'own.invalid' ? url.pathname.replace(/^\/+/, '/') + url.search : '/';
}

function show(response: Response, problem?: string): void {
  response.set('Cache-Control', 'no-store').send(signInPage(problem));
}
