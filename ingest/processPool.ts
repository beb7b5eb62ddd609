import type { ForkOptions } from 'node:child_process';
import { dirname, join } from 'node:path';
import { pool, type Pool } from 'workerpool';

/** Where an entry point of ours, such as `ingest/modelProcess`, is compiled to, and how to start it. */
export function entryPoint(entry: string): { script: string; forkOpts: ForkOptions } {
  return {
    script: join(dirname(require.resolve('clausal/package.json')), 'dist', `${entry}.js`),
    forkOpts: { serialization: 'advanced', env: { ...process.env, ORT_DISABLE_TELEMETRY: '1' } },
  };
}

/** Child processes that start on demand and run an entry point. */
export function processPool(entry: string, maxWorkers: number, env: Record<string, string> = {}): Pool {
  const { script, forkOpts } = entryPoint(entry);
  return pool(script, {
    workerType: 'process',
    maxWorkers,
    forkOpts: { ...forkOpts, env: { ...forkOpts.env, ...env } },
  });
}

/** A process that does not end when asked is killed after a second. */
const CLOSING_MS = 1500;

/** Stops a pool at once. Left to itself, it would wait for ever for the end of a process that had already ended. */
export async function closePool(closing: Pool): Promise<void> {
  await closing.terminate(true, CLOSING_MS).catch(() => undefined);
}
