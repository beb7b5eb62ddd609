import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { asWriter } from '../corpus/relate';
import { create, deleteWhere } from '../graph/changes';
import { and } from '../graph/filter';
import { clausal, start, until } from './support/cli';
import { emptyGraph, folderOf, graphAt, type Graph } from './support/graph';
import { graphToCopy } from './support/toCopy';

let graph: Graph;
beforeAll(async () => {
  graph = await graphToCopy();
});

test('a copy has every node but the leases, is as private as its source, and waits for no writer', async () => {
  const cwd = folderOf();
  chmodSync(graph.location, 0o600);
  expect(await asWriter(graph.store, () => clausal(['copy', graph.location, 'backups/a.db'], { cwd }))).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Copied 5 contracts and 14 reports \([\d,]+ nodes\) to backups\/a.db in/),
  });
  expect(readdirSync(join(cwd, 'backups'))).toEqual(['a.db']);
  const copy = await graphAt(join(cwd, 'backups/a.db'));
  expect(statSync(copy.location).mode & 0o777).toBe(0o600);
  const dump = await copy.dump();
  expect(dump).toEqual(await graph.dump());
  for (const label of ['Correction', 'Verdict', 'ApiKey', 'Upload']) expect(dump[label]).toHaveLength(1);
  expect(await copy.store.find('Job')).toEqual(await graph.store.find('Job'));
  expect(await copy.store.count('Lease')).toBe(0);
  const found = ({ store }: Graph) => store.sentencesWith(['rent'], and(), 5);
  expect(await found(copy)).toEqual(await found(graph));
});

test.each(['a.db', 'a.db-wal'])('a copy is refused where %s exists', async (name) => {
  const cwd = folderOf({ [name]: 'kept' });
  expect(await clausal(['copy', graph.location, 'a.db'], { cwd })).toMatchObject({
    code: 1,
    stderr: `clausal: ${name} already exists. It was left untouched. Move it away, or name a new file.\n`,
  });
  expect(readdirSync(cwd).map((each) => readFileSync(join(cwd, each), 'utf8'))).toEqual(['kept']);
});

test('a missing source and a place that cannot be written are named', async () => {
  const cwd = folderOf({ file: '' });
  const errorOf = async (from: string, to: string) => (await clausal(['copy', from, to], { cwd })).stderr;
  expect(await errorOf('none.db', 'a.db')).toBe('clausal: There is no database at none.db. Check the path.\n');
  expect(await errorOf(graph.location, 'file/a.db')).toMatch(
    /^clausal: Cannot write file\/a.db \(\w+\)\. Name another/,
  );
  expect(readdirSync(cwd)).toEqual(['file']);
});

test('a copy that is stopped leaves nothing, and one that is killed nothing under its name', async () => {
  const { store, location } = await emptyGraph();
  const marks = Array.from({ length: 100_000 }, (_, n) => ({ id: `${n}`, topic: 'party' as const, key: `${n}` }));
  await store.write([create('Stale', marks)]);
  async function leftAfter(signal: NodeJS.Signals) {
    const cwd = folderOf();
    const { child, ended } = start(['copy', location, 'a.db'], { cwd });
    await until(() => readdirSync(cwd).length > 0);
    child.kill(signal);
    await ended;
    return readdirSync(cwd);
  }
  expect(await leftAfter('SIGTERM')).toEqual([]);
  expect(await leftAfter('SIGKILL')).not.toContain('a.db');

  // What is written after the copy has begun is not in it.
  const cwd = folderOf();
  const { ended } = start(['copy', location, 'a.db'], { cwd });
  const sizeOf = (name: string) => statSync(join(cwd, name), { throwIfNoEntry: false })?.size ?? 0;
  await until(() => readdirSync(cwd).some((name) => sizeOf(name) > 1_500_000));
  await store.write([deleteWhere('Stale', and())]);
  expect((await ended).stdout).toContain('(100,000 nodes)');
});
