import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { summaryLines } from '../cli/summary';
import { clausal, serving } from './support/cli';
import { lease } from './support/contracts';
import { emptyGraph, folderOf, jsonLines } from './support/graph';

test('--help lists the commands', async () => {
  const { code, stdout } = await clausal(['--help']);
  expect(code).toBe(0);
  for (const name of ['ingest', 'query', 'serve', 'status', 'remove', 'demo'])
    expect(stdout).toMatch(new RegExp(`^  ${name} `, 'm'));
});

test('ingest, query, status and remove, with a bad file that does not stop the others', async () => {
  const cwd = folderOf({
    'room/a.txt': lease(1),
    'room/b.txt': lease(2),
    'room/c.doc': 'x',
    'q.graphql': 'query ($t: String) { rareClauses(contractType: $t) { totalCount } }',
  });
  const run = (...args: string[]) => clausal(args, { cwd, env: { CLAUSAL_DB: 'mine.db' } });

  const ingested = await run('ingest', 'room', '--type', 'lease', '--collection', 'Deal 1');
  expect(ingested.code).toBe(1);
  expect(ingested.stdout).toMatch(/^3 documents in [\d.]+ s: 2 added, 1 failed\.\n {2}2 contracts: 2 lease\n$/);
  expect(ingested.stderr).toMatch(/^Failed: \S+c\.doc: Clausal does not read \.doc files\. Open it, and save it/);

  const answer = await run('query', '@q.graphql', '--variables', '{"t": "lease"}');
  expect(JSON.parse(answer.stdout)).toEqual({ data: { rareClauses: { totalCount: 4 } } });
  expect((await run('query', '{ nothing }')).code).toBe(1);
  expect((await run('status')).stdout).toMatch(
    /Contracts +2\n {2}lease +2\n[^]*Collection Deal 1: 2 contracts, 0 reports\nScores and events are current/,
  );

  expect((await run('remove', 'room/a.txt', 'room/z.txt')).stderr).toBe(
    'clausal: No document matches "room/z.txt". Nothing was removed.\n',
  );
  expect((await run('remove', '')).code).toBe(1);
  expect((await run('remove', 'room/a.txt')).stdout).toBe('Removed 1 document.\n');
  expect((await run('remove', '--collection', 'Deal 1')).stdout).toBe('Removed 1 document.\n');
  expect(readFileSync(join(cwd, 'mine.db'), 'latin1')).not.toContain('Quillon');
});

test('standard input is text or records, and never replaces what came before', async () => {
  const graph = await emptyGraph();
  for (const input of [
    lease(1),
    lease(2),
    jsonLines({ id: 1, text: lease(3) }),
    jsonLines({ id: 1, text: lease(4) }),
  ]) {
    expect((await clausal(['ingest', '-', '--kind', 'contract', '--db', graph.location], { input })).code).toBe(0);
  }
  expect(await graph.store.count('Contract')).toBe(4);
});

test('a mutation given to query is carried out before the command ends', async () => {
  const graph = await emptyGraph();
  await clausal([
    'query',
    `mutation { ingest(documents: { text: ${JSON.stringify(lease(1))} }) { id } }`,
    '--db',
    graph.location,
  ]);
  expect(await graph.store.count('Contract')).toBe(1);
});

test('demo serves the examples on loopback, from a database of its own', async () => {
  const cwd = folderOf();
  const demo = await serving(['demo'], { cwd, env: { CLAUSAL_DB: 'real.db' } });
  const data = await demo.ask('{ contracts { totalCount } reports { totalCount } }').finally(demo.stop);
  expect(data).toEqual({ contracts: { totalCount: 22 }, reports: { totalCount: 16 } });
  expect(demo.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(existsSync(join(cwd, 'real.db'))).toBe(false);
});

describe('a database that cannot be used is named, and left untouched', () => {
  async function refused(path: string, message: string) {
    const before = readFileSync(path);
    expect(await clausal(['status', '--db', path])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(message),
    });
    expect(readFileSync(path).equals(before)).toBe(true);
  }

  test('none', async () => {
    const cwd = folderOf();
    expect((await clausal(['status'], { cwd })).stderr).toContain('There is no database at');
    expect(existsSync(join(cwd, 'clausal.db'))).toBe(false);
  });

  test('a text file', () => refused(join(folderOf({ 'a.txt': lease(1) }), 'a.txt'), 'file is not a database'));

  test("another program's", () => {
    const path = join(folderOf(), 'other.db');
    new Database(path).exec('CREATE TABLE notes (text)').close();
    return refused(path, "is another program's database");
  });

  test('a newer format', async () => {
    const { location } = await emptyGraph();
    new Database(location).exec('PRAGMA user_version = 99').close();
    await refused(location, 'has format version 99, and this Clausal reads versions up to 6');
  });
});

test('the summary says when cross-references point nowhere', () => {
  const analysed = { kind: 'contract' as const, contractType: 'lease', brokenReferences: 2, warnings: [] };
  expect(summaryLines([{ id: 'a', source: 'a.txt', outcome: 'added', analysed }], 1).at(-1)).toBe(
    'Cross-references point nowhere in 1 contract: ask for crossReferences(broken: true).',
  );
});
