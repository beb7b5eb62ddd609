import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { start } from './cli';
import { folderOf, ROOT } from './graph';

export const PASSWORD = 'a secret:#/@%';

const children = new Set<ChildProcess>();
let isOver = false;
afterAll(() => {
  isOver = true;
  return Promise.all([...children].map((child) => end(child)));
});

export async function end(child: ChildProcess, signal: NodeJS.Signals = 'SIGKILL') {
  if (child.exitCode === null && child.signalCode === null && child.kill(signal)) await once(child, 'exit');
}

/** It has no deadline but the test's: a lease that a restart left behind takes a minute to run out. */
export async function eventually(test: () => unknown) {
  for (; !isOver; await sleep(50)) if (await test()) return;
  throw new Error('The tests ended first.');
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A server of the test's own, on the same port each time that it is started. */
async function server(scheme: string, command: (port: string) => string[]) {
  const port = await freePort();
  const [program, ...args] = command(String(port));
  let child: ChildProcess;
  async function up() {
    child = spawn(program, args, { stdio: 'ignore', env: { ...process.env, NEO4J_PASSWORD: PASSWORD } });
    children.add(child);
    await once(child, 'spawn');
    await eventually(() => {
      if (child.exitCode !== null) throw new Error(`${program} ended with ${child.exitCode}.`);
      const socket = connect(port, '127.0.0.1');
      return once(socket, 'connect').then(
        () => socket.destroy(),
        () => false,
      );
    });
  }
  await up();
  return { url: `${scheme}://127.0.0.1:${port}`, port, up, kill: () => end(child) };
}

/** It keeps nothing on disk, so a restart empties it. */
export function redisServer() {
  const settings = ['--bind', '127.0.0.1', '--save', '', '--requirepass', PASSWORD, '--dir', folderOf()];
  return server('redis', (port) => ['redis-server', '--port', port, ...settings]);
}

export function neo4jServer() {
  const home = folderOf();
  return server('bolt', (port) => [join(ROOT, '.ci/neo4j'), home, port]);
}

/** A command with the servers' passwords, in a folder of its own. */
export function client(args: string[], env: Record<string, string> = {}) {
  const started = start(args, { cwd: folderOf(), env: { REDIS_PASSWORD: PASSWORD, NEO4J_PASSWORD: PASSWORD, ...env } });
  children.add(started.child);
  return started;
}

/** A worker with the faults of `faultyWorker.js`. */
export function worker(db: string, queue: string, env: Record<string, string> = {}) {
  const faulty = {
    CLAUSAL_PROCESSES: '1',
    NODE_OPTIONS: `--require ${JSON.stringify(join(__dirname, 'faultyWorker.js'))}`,
  };
  return client(['worker', '--db', db, '--queue', queue, '--timeout', '4'], { ...faulty, ...env });
}
