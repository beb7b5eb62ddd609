import { once } from 'node:events';
import { request } from 'node:http';
import { dirname } from 'node:path';
import { text } from 'node:stream/consumers';
import Database from 'better-sqlite3';
import { upsert } from '../../graph/changes';
import { openStore } from '../../graph/openStore';
import { explained } from '../../graph/sqlite/explained';
import { JobStatus } from '../../graph/vocabulary';
import { withoutPaths } from '../../resolvers/withoutPaths';
import { serve } from '../../server/serve';
import { traceOf } from '../../server/watching/traceOf';
import { withoutQuotes } from '../../server/watching/withoutQuotes';
import { serving, until } from '../support/cli';
import { emptyGraph, folderOf, ROOT, type Graph } from '../support/graph';
import { bearer, graphql, send } from '../support/http';

const KEY = 'correct-horse-battery-staple-0123';
const admin = bearer(KEY);

let graph: Graph;
let server: Awaited<ReturnType<typeof serving>>;
let noEncoder: string;
const logged = () =>
  server.output.stderr
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
const lineOf = (id: string, msg: string) => until(() => logged().find((line) => line.id === id && line.msg === msg));

beforeAll(async () => {
  graph = await emptyGraph();
  noEncoder = folderOf();
  const error = `Cannot use ${graph.location} (SQLITE_FULL). The disk is full.`;
  await graph.store.write([
    upsert('Party', [{ id: 'p', name: 'Pell', key: 'p' }]),
    upsert('Job', [{ id: 'j', status: JobStatus.FAILED, open: false, error }]),
  ]);
  // A parser's error quotes what it could not read.
  new Database(graph.location).exec("UPDATE Party SET aliases = 'zyzzogeton'").close();
  server = await serving(['serve', '--db', graph.location, '--public-url', 'https://law.example'], {
    env: { CLAUSAL_ADMIN_KEY: KEY, CLAUSAL_ENCODER: noEncoder },
  });
});
afterAll(() => server.stop());

test('a request is logged under the id in its reply, with the name of its key', async () => {
  const { headers } = await send(`${server.url}/odata/Contracts?$filter=title eq 'zyzzogeton'`, admin);
  expect(await lineOf(headers['x-request-id'], 'request')).toEqual({
    level: 'info',
    time: expect.stringMatching(/^\d{4}-.*Z$/),
    msg: 'request',
    id: headers['x-request-id'],
    method: 'GET',
    route: 'odata',
    status: 200,
    ms: expect.any(Number),
    key: 'CLAUSAL_ADMIN_KEY',
    address: '127.0.0.1',
  });
});

test.each([
  ['a query', () => graphql(server.url, admin, '{ parties { nodes { aliases } } }')],
  ['a feed', () => send(`${server.url}/odata/Parties?$select=aliases`, admin)],
])('an unexpected error in %s is masked, and its id finds where it was thrown', async (_, ask) => {
  const { error, headers, text } = await ask();
  const id = headers['x-request-id'];
  expect(error).toBe(`The server failed. Its log has the cause under the id ${id}.`);
  expect(text).not.toContain('zyzzogeton');
  expect((await lineOf(id, 'failure')).error).toEqual({
    type: 'SyntaxError',
    at: expect.arrayContaining([expect.stringMatching(/^sqlite\/SqliteStore\.js:\d+$/)]),
  });
});

test("the asker's own mistakes are explained, and name no path", async () => {
  const errors = [
    await graphql(server.url, admin, '{ contracts(first: 1001) { totalCount } }'),
    await graphql(server.url, admin, 'query zyzzogeton { nothing }'),
    await graphql(server.url, admin, 'query ($t: String!) { search(text: $t) { score } }', { t: 'zyzzogeton' }),
    await send(`${server.url}/graphql`, { ...admin, 'content-type': 'application/json' }, '{"zyzzogeton'),
    await send(`${server.url}/contracts/zyzzogeton%`, { ...admin, 'if-match': 'none' }),
  ];
  expect(errors.map(({ error }) => error)).toEqual([
    '"first" must be from 0 to 1000, not 1001.',
    'Cannot query field "nothing" on type "Query".',
    'The server cannot load its sentence encoder. Run the same search there with "clausal query" to see why.',
    'The request is not valid JSON.',
    expect.stringMatching(/^[A-Za-z ]+\. Check the address, the headers and the body\.$/),
  ]);
  const { json } = await graphql(server.url, admin, '{ job(id: "j") { error } }');
  expect(json.data.job.error).toBe('Cannot use … (SQLITE_FULL). The disk is full.');
});

test('metrics count requests by route, and never by what a client wrote', async () => {
  await send(`${server.url}/zyzzogeton?key=${KEY}`, bearer('zyzzogeton'));
  const { text, headers } = await send(`${server.url}/metrics`, admin);
  expect(headers['content-type']).toMatch(/^text\/plain;.*version=0\.0\.4/);
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      'clausal_request_duration_seconds_count{route="other",status="401"} 1',
      'clausal_failures_total 2',
      'clausal_documents{kind="contract"} 0',
      'clausal_open_jobs 0',
      'clausal_store_up 1',
      expect.stringMatching(/^process_resident_memory_bytes \d+$/),
    ]),
  );
  expect(text).not.toContain('zyzzogeton');
});

test('SIGTERM refuses new connections, and lets an open request finish', async () => {
  const headers = { ...admin, 'content-type': 'application/json', expect: '100-continue' };
  const open = request(`${server.url}/graphql`, { method: 'POST', headers });
  await once(open, 'continue');
  const ended = server.stop();
  await until(() =>
    send(`${server.url}/ready`).then(
      () => false,
      ({ code }) => code === 'ECONNREFUSED',
    ),
  );
  const [response] = await once(open.end('{"query":"{ reports { totalCount } }"}'), 'response');
  expect(JSON.parse(await text(response))).toEqual({ data: { reports: { totalCount: 0 } } });
  expect(await ended).toMatchObject({ code: 0 });
  expect(logged().at(-1)).toMatchObject({ msg: 'stopped', unfinished: 0 });
});

test('after all that, the log has no text, key or path', () => {
  expect(logged().length).toBeGreaterThan(10);
  for (const secret of ['zyzzogeton', KEY, dirname(graph.location), noEncoder, ROOT])
    expect(server.output.stderr).not.toContain(secret);
});

test('without its database, a server is healthy but not ready', async () => {
  const store = await openStore(graph.location, { create: false });
  const { url, close } = await serve(store, graph.location, { host: '127.0.0.1', port: 0, logLevel: 'silent' });
  await store.close();
  const replies = [await send(`${url}/health`), await send(`${url}/ready`), await send(`${url}/odata`, admin)];
  await close();
  expect(replies).toMatchObject([{ status: 200 }, { status: 503, text: '{"status":"unavailable"}' }, { status: 500 }]);
});

test('a fault of the machine is explained, without its path', async () => {
  const write = () => Promise.reject(explained({ code: 'SQLITE_FULL' }, graph.location));
  const full = Object.assign(Object.create(graph.store), { write });
  const { url, close } = await serve(full, graph.location, { host: '127.0.0.1', port: 0, logLevel: 'silent' });
  const { error } = await send(`${url}/upload`, admin, 'Some text.').finally(close);
  expect(error).toMatch(/^Cannot use … \(SQLITE_FULL\)\. The disk is full\..* under the id [\w-]+\.$/);
});

test("a job's fault is logged without what it quotes", () => {
  expect(withoutQuotes(`Unexpected token 'z', "zyzzogeton" is not valid JSON`)).toBe(
    'Unexpected token … is not valid JSON',
  );
  expect(withoutQuotes('It is another\'s. Run "clausal ingest" first.')).toBe(
    'It is another\'s. Run "clausal ingest" first.',
  );
});

test('a trace takes nothing from a message, even one that looks like a stack', () => {
  const cause = Object.assign(new Error('bolt://neo4j:hunter2@db'), { code: 'ECONNREFUSED' });
  const trace = traceOf(new TypeError('x\n    at secret (/home/ann/merger.js:1:2)', { cause }));
  expect(trace).toMatchObject({ type: 'TypeError', cause: { type: 'Error', code: 'ECONNREFUSED' } });
  expect(JSON.stringify(trace)).not.toMatch(/hunter2|merger/);
});

test.each([
  ["ENOENT: open '/home/Ann Lee/law.db'", "ENOENT: open '…'"],
  ['Cannot use C:\\Users\\Ann Lee\\law.db (BUSY).', 'Cannot use … (BUSY).'],
  ['bolt://neo4j:hunter2@db:7687 refused the login.', '… refused the login.'],
  ['Its columns are date/time, a / b.', 'Its columns are date/time, a / b.'],
])('%s is shown as %s', (message, shown) => expect(withoutPaths(message)).toBe(shown));
