import type { Page } from 'playwright-core';
import { addKey, revokeKey } from '../../server/access/keys';
import { serve } from '../../server/serve';
import { expectAccessible, open, settled } from '../support/browser';
import { emptyGraph, type Graph } from '../support/graph';

let graph: Graph;
let server: Awaited<ReturnType<typeof serve>>;
beforeAll(async () => {
  graph = await emptyGraph();
  server = await serve(graph.store, graph.location, { host: '127.0.0.1', port: 0 });
});
afterAll(() => server.close());

const at = (path: string) => open(server.url + path, { expected: /status of 40[13]|dynamically imported module/ });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
async function signIn(page: Page, key: string) {
  await page.getByLabel('API key').fill(key);
  await button(page, 'Sign in').click();
}

test('a read-only key signs in to the view that was asked for, is told what it cannot do, and signs out', async () => {
  const key = await addKey(graph.store, 'Ann', false);
  const page = await at('/library/reports?collection=heron');
  await expectAccessible(page);
  await signIn(page, 'wrong');
  await page.getByRole('alert').getByText('That key is not known').waitFor();
  await signIn(page, key);
  await page.getByRole('banner').getByText('Read-only').waitFor();
  expect(page.url()).toBe(`${server.url}/library/reports?collection=heron`);
  await page.getByText('Your key is read-only.').waitFor();
  expect([await button(page, 'Add files').count(), await page.evaluate('document.cookie')]).toEqual([0, '']);
  await expectAccessible(page);

  await button(page, 'Sign out').click();
  await page.getByLabel('API key').waitFor();
  await page.goto(server.url);
  expect(page.url()).toBe(`${server.url}/sign-in?next=%2F`);
});

test.each([
  ['a question', 'Reports', '/library/reports'],
  ["a view's code", 'Parties', '/parties'],
])('a sign-in that has ended when %s is fetched leads to the form, and back', async (_, link, path) => {
  const page = await at('/');
  await signIn(page, await addKey(graph.store, link, true));
  await button(page, 'Add files').waitFor();
  await settled(page);
  await revokeKey(graph.store, link);
  await page.getByRole('link', { name: link }).click();
  await signIn(page, await addKey(graph.store, link, true));
  await button(page, 'Sign out').waitFor();
  expect(page.url()).toBe(server.url + path);
});

test('the playground keeps its question through a sign-in, runs it, and signs out', async () => {
  const key = await addKey(graph.store, 'Bob', false);
  const page = await at(`/playground#${new URLSearchParams({ query: '{ tally: parties { totalCount } }' })}`);
  await signIn(page, key);
  await page.getByText('Bob (read-only)').waitFor();
  await page.locator('.monaco-editor').getByText('tally').first().waitFor();
  await page.getByRole('button', { name: /^Run/ }).first().click();
  await page.getByText('"totalCount"').waitFor();
  await button(page, 'Sign out').click();
  await page.getByLabel('API key').waitFor();
});
