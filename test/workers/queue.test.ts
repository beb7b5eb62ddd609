import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Redis } from 'ioredis';
import { ZipFile } from 'yazl';
import { buffer } from 'node:stream/consumers';
import { eq } from '../../graph/filter';
import { lease } from '../support/contracts';
import { emptyGraph, folderOf, graphAt, jsonLines } from '../support/graph';
import { client, end, eventually, freePort, PASSWORD, redisServer, worker } from '../support/servers';

let redis: Awaited<ReturnType<typeof redisServer>>;
beforeAll(async () => {
  redis = await redisServer();
});

const send = (db: string, ...args: string[]) => client(['ingest', ...args, '--db', db, '--queue', redis.url]);
const backlog = async (db: string, ...args: string[]) =>
  JSON.parse((await client(['queue', '--json', '--db', db, ...args]).ended).stdout);
const page = (text: string) => Buffer.from(`<html><body><p>${text}</p></body></html>`);

test('a later version waits for an earlier one, and a worker that stalled cannot write over it', async () => {
  const [alone, graph] = [await emptyGraph(), await emptyGraph()];
  const file = join(folderOf({ 'a.txt': lease(1, 'It is the first draft.') }), 'a.txt');
  const stalled = worker(graph.location, redis.url, { HOLD_ON: 'first draft' });
  await alone.ingest(file, { collection: 'shops' });
  expect(await send(graph.location, file, '--collection', 'shops', '--no-wait').ended).toMatchObject({ code: 0 });
  await eventually(() => stalled.output.stdout.includes('Holding'));
  stalled.child.kill('SIGSTOP');
  expect((await client(['status', '--db', graph.location]).ended).stdout).toContain('Documents wait for workers.');

  writeFileSync(file, lease(1, 'It is the second draft.'));
  await alone.ingest(file);
  const other = worker(graph.location, redis.url);
  expect((await send(graph.location, file).ended).stdout).toMatch(/1 document in .* s: 1 replaced\.\n {2}1 contract/);

  stalled.child.kill('SIGCONT');
  stalled.child.kill('SIGUSR2');
  await eventually(() => stalled.output.stdout.includes('Another worker took over.'));
  expect(await graph.dump()).toEqual(await alone.dump());
  expect(await graph.store.count('Job')).toBe(0);
  await Promise.all([stalled, other].map(({ child }) => end(child, 'SIGTERM')));
  expect(await other.ended).toMatchObject({ code: 0, stderr: '' });
});

test("documents outlive Redis, go with a copy, and are taken only by their own database's workers", async () => {
  const zip = new ZipFile();
  for (const n of [1, 2]) zip.addBuffer(page(`${lease(n)}<!-- ${'padding '.repeat(50_000)} -->`), `${n}.html`);
  zip.end();
  const records = Array.from({ length: 130 }, (_, id) => ({ id, text: `Quillon opened shop ${id}.` }));
  const folder = folderOf({
    'leases/a.zip': await buffer(zip.outputStream),
    'news.jsonl': jsonLines(...records, records[0], { id: 1, text: 'Other words.' }),
  });
  const [alone, graph] = [await emptyGraph(), await emptyGraph()];
  const [sent, results] = await Promise.all([send(graph.location, folder, '--no-wait').ended, alone.ingest(folder)]);
  const failed = results.filter(({ cause }) => cause).map(({ source }) => ({ source }));
  expect(sent).toMatchObject({
    code: 1,
    stdout: 'Queued 132 documents. "clausal queue" shows what is left.\n',
    stderr: expect.stringContaining('No worker of this database is connected to the queue.'),
  });
  const before = await backlog(graph.location, '--clear');
  expect(before).toMatchObject({ waiting: [{ documents: 2 }, { documents: 128 }, { documents: 2 }], failed });

  const raw = new Redis(redis.port, '127.0.0.1', { password: PASSWORD });
  const parcels = await raw.keys('*:queued-*');
  const held = await Promise.all(parcels.map((key) => raw.hgetall(key).catch(() => ({}))));
  raw.disconnect();
  expect(held.filter(({ data }: any) => data === '{}')).toHaveLength(3);
  expect(JSON.stringify(held)).not.toMatch(/Quillon|news/);

  // The copy's queue is another, so Redis has never heard of its parcels.
  const db = join(folderOf(), 'copy.db');
  await client(['copy', graph.location, db]).ended;
  const copy = await graphAt(db);
  const { child, output } = worker(db, redis.url);
  await eventually(async () => (await copy.store.count('Upload')) + (await copy.store.count('Stale')) === 0);
  await end(child, 'SIGTERM');
  expect(await copy.dump()).toEqual(await alone.dump());
  expect(output.stdout.match(/brought up to date/g)).toHaveLength(1);
  expect(await backlog(graph.location)).toEqual(before);
  expect(await backlog(db, '--clear')).toMatchObject({ waiting: [], failed });
  expect(await copy.store.count('Job')).toBe(0);
});

test('a worker that is told to stop, or whose models cannot run, gives its documents back, and fails none', async () => {
  const { location, store } = await emptyGraph();
  const { child, output, ended } = worker(location, redis.url, { HOLD_ON: 'Rent' });
  await send(location, folderOf({ 'a.txt': lease(1) }), '--no-wait').ended;
  await eventually(() => output.stdout.includes('Holding'));
  child.kill('SIGTERM');
  await eventually(() => store.count('Job', eq('status', 'QUEUED')));
  child.kill('SIGUSR2');
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
  expect(await worker(location, redis.url, { BROKEN: '1' }).ended).toMatchObject({
    code: 1,
    stderr: 'clausal: The models cannot run.\n',
  });
  const [parcel] = await store.find('Job');
  expect(parcel).toMatchObject({ status: 'QUEUED', results: [], request: expect.stringContaining('"tries":0') });
});

test('a queue that cannot be used is reported without its password, and nothing is queued', async () => {
  const { location, store } = await emptyGraph();
  const file = folderOf({ 'a.txt': lease(1) });
  const errorOf = async (...args: string[]) => (await client(['ingest', file, '--db', location, ...args]).ended).stderr;
  const closed = `127.0.0.1:${await freePort()}`;
  expect(
    await Promise.all([
      errorOf('--queue', redis.url.replace('//', '//:hunter2@')),
      errorOf('--queue', `redis://:hunter2@${closed}`),
      errorOf('--queue', `redis://:hunter/2@${closed}`),
      errorOf('--no-wait'),
    ]),
  ).toEqual([
    `clausal: ${redis.url} refused the login. Check REDIS_PASSWORD.\n`,
    `clausal: redis://${closed} cannot be used. Check that Redis 6.2 or later is running there. (connect ECONNREFUSED ${closed})\n`,
    'clausal: The queue must be a URL such as redis://host:6379. Put its password in REDIS_PASSWORD.\n',
    'clausal: --no-wait needs workers. Name their queue with --queue.\n',
  ]);
  expect(await store.count('Job')).toBe(0);
});

test('what the database refuses, from the sender or from a worker, fails alone and with its reason', async () => {
  const { location, store } = await emptyGraph();
  const db = new Sqlite(location);
  for (const [table, test] of [
    ['Upload', 'length(new.data) > 50000'],
    ['Content', "new.text LIKE '%refused%'"],
  ])
    db.exec(
      `CREATE TRIGGER no_${table} BEFORE INSERT ON ${table} WHEN ${test} BEGIN SELECT raise(ABORT, 'too big'); END`,
    );
  db.close();
  const folder = folderOf({
    'a.txt': lease(1, 'It is refused.'),
    'b.txt': lease(2),
    'c.html': page('a '.repeat(30_000)),
  });
  const { child } = worker(location, redis.url);
  const { stdout, stderr } = await send(location, folder).ended;
  await end(child);
  expect(stdout).toMatch(/3 documents in .* s: 2 failed, 1 added/);
  expect(stderr).toContain('c.html: The database did not take it (too big). Send it again.');
  expect(stderr).toContain('a.txt: Workers began on it 4 times and never finished (too big).');
  expect(await store.count('Upload')).toBe(0);
});
