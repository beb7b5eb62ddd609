import { dirname, join } from 'node:path';
import express, { Router } from 'express';

const WEB = join(dirname(require.resolve('clausal/package.json')), 'dist', 'web');

/** The workspace routes in the browser, so each of its addresses is the one page. */
const VIEWS = /^\/(?:(?:library|rare|contracts|review|parties|chains|reports|connect)(?:\/.*)?)?$/;

export function isPage(path: string): boolean {
  return VIEWS.test(path) || path === '/playground';
}

export function pages(): Router {
  return Router()
    .get(VIEWS, (_request, response) => response.sendFile('workspace/workspace.html', { root: WEB }))
    .get('/playground', (_request, response) => response.sendFile('playground/playground.html', { root: WEB }))
    .use('/assets', express.static(WEB));
}
