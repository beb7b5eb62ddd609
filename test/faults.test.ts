import { spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { asWriter } from '../corpus/relate';
import { getOne } from '../graph/lookup';
import { submit, submitFiles } from '../ingest/jobs/jobs';
import { runJobs } from '../ingest/jobs/runJobs';
import { ModelPool } from '../ingest/ModelPool';
import { processCount } from '../ingest/processCount';
import { documentIds, namedBy, removeDocuments } from '../ingest/remove';
import { clausal, serving, start, until } from './support/cli';
import { lease } from './support/contracts';
import { emptyGraph, folderOf, graphAt, jsonLines, models, ROOT } from './support/graph';

const FAULTY = { NODE_OPTIONS: `--require ${JSON.stringify(join(ROOT, 'test/support/faultyProcess.js'))}` };
const INGEST = ['ingest', 'in', '--kind', 'report'];
const news = (word: string) => `Prices rose because the ${word} port was closed.`;

test('a model process that is killed once costs nothing, and a document that always kills it fails alone', async () => {
  const cwd = folderOf({ 'in/a.txt': news('STUMBLE'), 'in/b.txt': news('CRASH') });
  const { code, stdout, stderr } = await clausal(INGEST, { cwd, env: FAULTY });
  expect([code, existsSync(join(cwd, 'stumbled'))]).toEqual([1, true]);
  expect(stdout).toContain('1 added, 1 failed');
  expect(stderr).toMatch(
    /^Failed: \S+b\.txt: Its analysis stopped \(the model process ended twice, with SIGKILL\)\. If/,
  );
});

test('an analysis that hangs is given up', async () => {
  const cwd = folderOf({ 'in/a.txt': news('HANG') });
  const { stderr } = await clausal(INGEST, { cwd, env: { ...FAULTY, CLAUSAL_ANALYSIS_SECONDS: '0.1' } });
  expect(stderr).toContain('a.txt: Its analysis stopped (the model process ended twice, with a timeout).');
});

test('Ctrl-C says what to do, and leaves no process behind, even one that never yields', async () => {
  const cwd = folderOf({ 'in/a.txt': news('HANG') });
  const { child, ended } = start(INGEST, { cwd, env: FAULTY });
  await until(() => existsSync(join(cwd, 'pid')));
  child.kill('SIGINT');
  // The model process shares the command's standard error, which closes only when both have ended.
  expect((await ended).stderr).toBe('clausal: Stopped. What was stored is safe: run the same command to finish.\n');
  expect(child.signalCode).toBe('SIGINT');
});

test('a command that waits for another says so, and then does its work', async () => {
  const graph = await emptyGraph();
  const folder = folderOf({ 'a.txt': news('north') });
  await graph.ingest(folder, { kind: 'REPORT' });
  const { ended } = await asWriter(graph.store, async () => {
    const removal = start(['remove', folder, '--db', graph.location]);
    await until(() => removal.output.stderr);
    return removal;
  });
  expect(await ended).toEqual({
    code: 0,
    stdout: 'Removed 1 document.\n',
    stderr: 'Another process is writing to the database. They take turns.\n',
  });
});

test('a limit on the size of files stops an ingest with a clear message', async () => {
  const cwd = folderOf({ 'in/a.txt': news('north') });
  const command = [process.execPath, join(ROOT, 'dist/cli/main.js'), ...INGEST];
  const { stderr } = spawnSync('sh', ['-c', 'ulimit -f 64; exec "$@"', 'sh', ...command], { cwd, encoding: 'utf8' });
  expect(stderr).toMatch(/^clausal: Cannot use \S+clausal\.db \(SQLITE_IOERR_WRITE\)\. The disk is full or failing\./);
  expect(await (await graphAt(join(cwd, 'clausal.db'))).ingest(join(cwd, 'in'))).toMatchObject([{ outcome: 'added' }]);
});

test('a job waits out a full disk with its upload', async () => {
  const { store } = await emptyGraph();
  const bytes = Buffer.from(lease(1, 'The Tenant shall sweep the yard. '.repeat(100)));
  const { id } = await submitFiles(store, [{ name: 'a.txt', bytes }], {}, {});
  const limitPages = (pages: number) => (store as any).db.pragma(`max_page_count = ${pages}`);
  limitPages(1);
  await expect(runJobs(store, models)).rejects.toThrow('The disk is full. What was stored is safe: free some space');
  expect(await getOne(store, 'Job', id)).toMatchObject({
    status: 'QUEUED',
    error: expect.stringContaining('disk is full'),
  });
  limitPages(1e6);
  await runJobs(store, models);
  expect(await getOne(store, 'Job', id)).toMatchObject({ status: 'DONE', error: null });
  expect([await store.count('Contract'), await store.count('Upload')]).toEqual([1, 0]);
});

test('a server gives up a job that kills its process, and keeps one until the models run again', async () => {
  const { store, location } = await emptyGraph();
  const cwd = folderOf({ broken: '' });
  const given = { kind: 'REPORT' as any };
  const poison = await submit(store, { uploads: [{ text: news('POISON') }], given });
  const sound = await submit(store, { uploads: [{ text: news('north') }], given });
  const server = await serving(['serve', '--db', location], { cwd, env: FAULTY });
  try {
    expect(await until(async () => (await getOne(store, 'Job', sound.id))!.error)).toBe(
      'The models cannot run: the model process ended twice, with SIGKILL. ' +
        'Check that there is free memory, or lower CLAUSAL_PROCESSES, and try again.',
    );
    expect(await getOne(store, 'Job', poison.id)).toMatchObject({
      status: 'FAILED',
      error: expect.stringContaining('Its process stopped 3 times (SIGKILL)'),
    });
    rmSync(join(cwd, 'broken'));
    await until(async () => (await getOne(store, 'Job', sound.id))!.status === 'DONE');
    expect(await store.count('Report')).toBe(1);
  } finally {
    await server.stop();
  }
});

test('a model process that was killed while idle is replaced, and is not waited for at the end', async () => {
  const pool = new ModelPool({ processes: 1 });
  const pids = new Set<number>();
  for (let round = 0; round < 2; round++) {
    await pool.check();
    const [handler] = (pool as any).pool.workers;
    pids.add(handler.worker.pid);
    process.kill(handler.worker.pid, 'SIGKILL');
    await until(() => handler.terminated);
  }
  await pool.close();
  expect(pids.size).toBe(2);
});

test('the same command finishes a removal, wherever it was stopped', async () => {
  const many = jsonLines(...Array.from({ length: 250 }, (_, id) => ({ id, text: String(id) })));
  const folder = folderOf({ 'a.txt': news('north'), 'b.jsonl': many });
  const graph = await emptyGraph();
  await graph.ingest(folder, { kind: 'REPORT' });
  const paths = [join(folder, 'a.txt'), join(folder, 'b.jsonl')];
  const named = () => Promise.all(paths.map((path) => documentIds(graph.store, namedBy(path))));
  async function removeUntil(left: number) {
    const found = await named();
    const write = async (batch: any) =>
      (await graph.store.count('Report')) > left ? graph.store.write(batch) : Promise.reject(new Error('Stopped'));
    const stopping = Object.assign(Object.create(graph.store), { write });
    const removal = removeDocuments(
      stopping,
      models,
      found.flat(),
      found.map(([first]) => first),
    );
    await expect(removal).rejects.toThrow('Stopped');
  }
  await removeUntil(250);
  expect((await named()).map(({ length }) => length)).toEqual([1, 50]);
  await removeUntil(0);
  await graph.store.write([{ op: 'upsert', label: 'Lease', rows: [{ id: 'writer', expires: 0 }] }]);
  const { code, stdout } = await clausal(['remove', ...paths, '--db', graph.location]);
  expect([code, stdout]).toEqual([0, 'Finished an interrupted removal. No document is left to remove.\n']);
  expect(Object.values(await graph.dump()).flat()).toEqual([]);
});

test('a removal that was stopped while its traces were being erased is finished by its next run', async () => {
  const { store } = await emptyGraph();
  const { db } = store as any;
  db.exec('CREATE TABLE _unerased (none)');
  await removeDocuments(store, models, ['gone']);
  expect(db.pragma('table_info(_unerased)')).toEqual([]);
});

test('a database that a later release has upgraded takes no more writes', async () => {
  const { store } = await emptyGraph();
  (store as any).db.pragma('user_version = 99');
  await expect(submit(store, { remove: [] })).rejects.toThrow('has format version 99');
  expect(await store.count('Job')).toBe(0);
});

test('a provider that is missing is refused before anything is done', async () => {
  const cwd = folderOf({ 'in/a.txt': news('north') });
  // No one system has both.
  const missing = process.platform === 'darwin' ? 'dml' : 'coreml';
  for (const [option, env] of [
    [['--provider', missing], {}],
    [[], { CLAUSAL_PROVIDER: missing }],
  ] as const) {
    const { code, stderr } = await clausal([...INGEST, ...option], { cwd, env });
    expect(code).toBe(1);
    expect(stderr).toMatch(
      new RegExp(`^clausal: ONNX Runtime cannot use the execution provider "${missing}" .* --provider cpu\\.\n$`),
    );
  }
  expect((await clausal([...INGEST, '--provider', 'gpu'], { cwd })).stderr).toContain('Allowed choices are cpu, cuda');
  expect(existsSync(join(cwd, 'clausal.db'))).toBe(false);
});

test.each([
  [64, 128e9, 64],
  [64, 16e9, 15],
  [4, 1e9, 1],
])('%i cores with %i bytes run %i processes', (cores, memory, processes) => {
  const environment = jest.replaceProperty(process, 'env', {});
  const count = processCount(cores, memory);
  environment.restore();
  expect(count).toBe(processes);
});
