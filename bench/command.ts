import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname, join } from 'node:path';
import sum from 'lodash/sum';
import { asked } from './asked';

export const ROOT = dirname(require.resolve('clausal/package.json'));
export const MAIN = join(ROOT, 'dist/cli/main.js');

export interface Cost {
  seconds: number;
  /** The most that it and its child processes held at once. Pages that they share count once. Linux only. */
  megabytes: number;
}

/** Runs `clausal` from start to exit. */
export async function costOf(...args: string[]): Promise<Cost> {
  const started = performance.now();
  const child = spawn(process.execPath, [MAIN, ...args], { stdio: ['ignore', 'ignore', 'inherit'], detached: true });
  let megabytes = 0;
  const watch = setInterval(() => (megabytes = Math.max(megabytes, megabytesOf(child.pid!))), 2000);
  const [code] = (await once(child, 'exit').finally(() => clearInterval(watch))) as [number | null];
  if (code !== 0) throw new Error(`clausal ${args[0]} ended with ${code}.`);
  return { seconds: (performance.now() - started) / 1000, megabytes };
}

function megabytesOf(session: number): number {
  const kilobytes = execFileSync('ps', ['-o', 'pss=', '--sid', String(session)], { encoding: 'utf8' });
  return sum(kilobytes.trim().split(/\s+/).map(Number)) / 1024;
}

/** Runs `clausal serve` in a process of its own, for as long as some work takes. */
export async function whileServing<T>(db: string, work: (url: string) => Promise<T>): Promise<T> {
  const child = spawn(process.execPath, [MAIN, 'serve', '--db', db, '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'exit');
  try {
    const [said] = (await Promise.race([once(child.stdout, 'data'), ended])) as [unknown];
    const url = /http:\/\/[^/]+/.exec(String(said))?.[0];
    if (!url) throw new Error('clausal serve did not start.');
    // A server begins by loading what a search needs.
    await asked(url, '{ search(text: "notice") { score } }');
    return await work(url);
  } finally {
    child.kill();
    await ended;
  }
}
