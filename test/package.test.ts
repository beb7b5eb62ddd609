import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { analyse, openGraph, QueryError } from '../index';
import { lease } from './support/contracts';
import { folderOf, ROOT } from './support/graph';

const run = async (cwd: string, program: string, ...args: string[]) =>
  (await promisify(execFile)(program, args, { cwd, maxBuffer: 1e8 })).stdout;
const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

test('the tarball runs beside its production dependencies alone, and the example in the manual compiles', async () => {
  // The bundled runtime and the build are left out, since they would take most of a minute.
  const [stage, app] = [folderOf(), folderOf({ 'contracts/a.txt': lease(1), 'draft.txt': lease(2) })];
  for (const name of manifest.files.filter((each: string) => !each.startsWith('!')))
    cpSync(join(ROOT, name), join(stage, name), { recursive: true });
  writeFileSync(join(stage, 'package.json'), JSON.stringify({ ...manifest, scripts: {}, bundleDependencies: [] }));
  const [{ filename }] = JSON.parse(await run(stage, 'npm', 'pack', '--json', '--offline'));
  const installed = join(app, 'node_modules/clausal');
  mkdirSync(installed, { recursive: true });
  await run(installed, 'tar', '-xzf', join(stage, filename), '--strip-components=1');
  for (const name of Object.keys(manifest.dependencies)) {
    mkdirSync(dirname(join(app, 'node_modules', name)), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules', name), join(app, 'node_modules', name));
  }

  const code = readdirSync(join(installed, 'dist'), { recursive: true, encoding: 'utf8' }).filter(
    (name) => name.endsWith('.js') && !name.startsWith('web'),
  );
  const required = code.flatMap((name) => [
    ...readFileSync(join(installed, 'dist', name), 'utf8').matchAll(
      /require(?:\.resolve)?\(["'](?!node:|\.)((?:@[^/]+\/)?[^/"']+)/g,
    ),
  ]);
  expect([...new Set(required.map(([, name]) => name))].filter((name) => !manifest.dependencies[name])).toEqual([
    'clausal',
  ]);
  expect(existsSync(join(installed, 'dist/web/workspace/workspace.html'))).toBe(true);

  const example = /```ts\n([^]*?)```/.exec(readFileSync(join(ROOT, 'docs/install.md'), 'utf8'))![1];
  writeFileSync(join(app, 'example.mts'), example);
  const strict = ['--strict', '--module', 'nodenext', '--target', 'es2022', '--skipDefaultLibCheck'];
  const [ingested] = await Promise.all([
    run(app, process.execPath, join(installed, manifest.bin.clausal), 'ingest', 'draft.txt', '--db', 'cli.db'),
    run(app, process.execPath, require.resolve('typescript/bin/tsc'), ...strict, 'example.mts'),
  ]);
  expect(ingested).toContain('1 added');
  expect(await run(app, process.execPath, 'example.mjs')).toMatch(
    /^The storm.* -> .*ferr.*\n1 0\n\[ 'LEASE AGREEMENT' \]\n$/i,
  );
});

test('the runtime is bundled, and has lost the install script that would download CUDA', async () => {
  const path = 'node_modules/onnxruntime-node/package.json';
  const checkout = folderOf({ [path]: JSON.stringify({ name: 'ort', scripts: { postinstall: 'node install' } }) });
  await run(checkout, process.execPath, join(ROOT, /node (\S+)$/.exec(manifest.scripts.prepare)![1]));
  expect(JSON.parse(readFileSync(join(checkout, path), 'utf8'))).toEqual({ name: 'ort' });
  expect(manifest.bundleDependencies).toEqual(['onnxruntime-node']);
});

test("analyse gives a contract's findings as ranges of its text", async () => {
  const text = lease(1, 'This Agreement is governed by the laws of the State of Ohio.');
  const contract = await analyse(text, { kind: 'contract', contractType: 'Shop Lease' });
  expect(contract).toMatchObject({
    contractType: 'shop-lease',
    clauses: [{ number: '1', heading: 'Rent' }, { number: '2' }],
    obligations: [{ subject: 'The Tenant' }, { subject: 'The Tenant' }],
    definitions: [{ term: 'Landlord' }, { term: 'Tenant' }],
  });
  expect(contract.provisions.find(({ name }) => name === 'Governing Law')).toMatchObject({
    presence: 'HAS',
    evidence: [{ text: 'This Agreement is governed by the laws of the State of Ohio.' }],
  });
  const start = text.indexOf('March 3');
  expect(contract.elements).toContainEqual(
    expect.objectContaining({ kind: 'AGREEMENT_DATE', value: '2024-03-03', start, text: 'March 3, 2024' }),
  );
});

test('misuse of the library is explained', async () => {
  await expect(analyse(' ')).rejects.toThrow('Cannot analyse the text. It has no text.');
  await expect(analyse(Buffer.from('a') as any)).rejects.toThrow('analyse() takes a string.');
  await expect(analyse('a', { kind: 'memo' as any })).rejects.toThrow('The kind is "contract" or "report".');
  const db = join(folderOf(), 'a.db');
  await expect(openGraph(db, { create: false })).rejects.toThrow('There is no database');
  const graph = await openGraph(db);
  await expect(graph.query('{ nothing }')).rejects.toThrow(QueryError);
  expect((await graph.ingest(`${db}.pdf`)).failures).toMatchObject([{ cause: 'There is no such file or folder.' }]);
  await graph.close();
});
