import { join } from 'node:path';
import { Worker } from 'node:worker_threads';

/** Ends this child process when its parent has gone, even in the middle of work that never yields. */
export function endWithParent(): void {
  new Worker(join(__dirname, 'read/watchdog.js'), { workerData: process.ppid }).unref();
  // A reply to a parent that has just gone would otherwise be reported on the terminal.
  process.on('error', () => process.exit(1));
}
