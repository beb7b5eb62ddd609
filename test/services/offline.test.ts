import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { until } from '../support/cli';
import { lease } from '../support/contracts';
import { folderOf, ROOT } from '../support/graph';
import { bearer, graphql, send } from '../support/http';

const KEY = 'k'.repeat(32);

/**
 * Runs a command under strace, which sees the system calls of every thread and child process, native code included.
 * Each attempt to connect is also made to fail, so that not even a faulty build reaches anything.
 */
function traced(args: string[], env: Record<string, string> = {}) {
  const file = join(folderOf(), 'trace');
  const calls = ['-e', 'trace=execve,socket,bind,connect', '-e', 'inject=connect:error=ENETUNREACH'];
  const command = [process.execPath, join(ROOT, 'dist/cli/main.js'), ...args];
  const child = spawn('strace', ['-f', '--seccomp-bpf', '-qq', '-s', '500', '-o', file, ...calls, ...command], {
    // Nothing but Clausal may be what turns a library's telemetry off.
    env: { PATH: process.env.PATH, HOME: process.env.HOME, ...cacheSettings(), ...env },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  let stdout = '';
  child.stdout.on('data', (chunk) => (stdout += chunk));
  const lines = () => readFileSync(file, 'utf8').split('\n');
  return {
    stdout: () => stdout,
    stop: () => process.kill(parseInt(lines()[0])),
    ended: once(child, 'close').then(([code]) => ({
      code,
      started: [...new Set(lines().flatMap((line) => /execve\(.*\/(\w+Process)\.js/.exec(line)?.[1] ?? []))].sort(),
      // Nothing can be sent without a socket, whether by a connection or a datagram.
      network: lines().flatMap(
        (line) => /\b(?:socket\(AF_(?!UNIX|NETLINK)\w+|(?:bind|connect)\(.*AF_INET.*?\})/.exec(line)?.[0] ?? [],
      ),
    })),
  };
}

const cacheSettings = () =>
  Object.fromEntries(
    Object.entries(process.env).filter(([name]) => /^(?:CLAUSAL_CACHE|CLAUSAL_ENCODER|XDG_CACHE_HOME)$/.test(name)),
  );

const scan = () => readFileSync(join(ROOT, 'test/read/compressedScans.pdf'));
const PAGE = `<html><body><article>
  <p>Heavy rain closed the Essenby road, which caused a shortage of flour.</p></article></body></html>`;

test('ingest opens no network socket, in any of its processes', async () => {
  const files = folderOf({ 'lease.txt': lease(1), 'news.html': PAGE, 'scan.pdf': scan() });
  const { ended, stdout } = traced(['ingest', files, '--db', join(folderOf(), 'a.db')]);
  expect(await ended).toEqual({ code: 0, started: ['modelProcess', 'readerProcess'], network: [] });
  expect(stdout()).toContain('3 added');
});

async function served(env: Record<string, string>, work: (url: string) => Promise<void>) {
  const server = traced(['serve', '--port', '0', '--db', join(folderOf(), 'a.db')], { CLAUSAL_ADMIN_KEY: KEY, ...env });
  await work(await until(() => /Workspace: +(\S+)\//.exec(server.stdout())?.[1])).finally(server.stop);
  return server.ended;
}

async function uploaded(url: string) {
  const { id } = (await send(`${url}/upload?name=lease.txt`, bearer(KEY), lease(1))).json;
  return until(async () => {
    const { job } = (await graphql(url, bearer(KEY), `{ job(id: "${id}") { status error } }`)).json.data;
    return (job.error || job.status === 'DONE') && job;
  });
}

test('serve opens no network socket but the one that it listens on', async () => {
  const ended = await served({}, async (url) => {
    expect(await uploaded(url)).toEqual({ status: 'DONE', error: null });
    const query = 'query ($text: String) { search(text: "rent") { score } review(text: $text) { html } }';
    expect((await graphql(url, bearer(KEY), query, { text: lease(2) })).error).toBeUndefined();
    for (const path of ['odata/Contracts', 'export/Clauses.parquet', 'metrics'])
      expect((await send(`${url}/${path}`, bearer(KEY))).status).toBe(200);
  });
  expect(ended).toEqual({
    code: 0,
    started: ['jobProcess', 'modelProcess', 'readerProcess'],
    network: ['socket(AF_INET', expect.stringMatching(/^bind\(.*"127\.0\.0\.1"/)],
  });
});

test("the trace does see a child process's download, where the encoder is not cached", async () => {
  const mirror = createServer().listen(0, '127.0.0.1');
  await once(mirror, 'listening');
  const { port } = mirror.address() as any;
  const env = { CLAUSAL_CACHE: folderOf(), CLAUSAL_ENCODER: '', HF_ENDPOINT: `http://127.0.0.1:${port}` };
  const { network } = await served(env, async (url) => {
    expect((await uploaded(url)).error).toMatch(/^Could not download the sentence encoder from … /);
  }).finally(() => mirror.close());
  expect(network).toContainEqual(expect.stringMatching(new RegExp(`^connect\\(.*htons\\(${port}\\)`)));
});
