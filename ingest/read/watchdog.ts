/**
 * A thread of a child process, which runs even while its work never yields. It ends the process when its
 * parent has gone, or when it holds too much memory of any kind: buffers and WebAssembly are outside V8's limit.
 */
import { parentPort, workerData } from 'node:worker_threads';

const CHECK_MS = 25;

let mostBytes = Infinity;
parentPort?.on('message', (bytes: number) => (mostBytes = bytes));

setInterval(() => {
  if (process.ppid !== workerData || process.memoryUsage.rss() > mostBytes) process.kill(process.pid, 'SIGKILL');
}, CHECK_MS);
