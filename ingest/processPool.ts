import { dirname, join } from 'node:path';
import { pool, type Pool } from 'workerpool';

/** Child processes that start on demand and run a compiled entry point of ours, such as `ingest/modelProcess`. */
export function processPool(entry: string, maxWorkers: number): Pool {
  return pool(join(dirname(require.resolve('clausal/package.json')), 'dist', `${entry}.js`), {
    workerType: 'process',
    maxWorkers,
    forkOpts: { serialization: 'advanced', env: { ...process.env, ORT_DISABLE_TELEMETRY: '1' } },
  });
}
