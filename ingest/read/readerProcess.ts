/** The entry point of a reader process. It reads one file at a time. */
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Failure, Input } from '../Input';
import { failureOf } from './failureOf';
import type { OnPage, ReadOptions } from './Reader';
import { readFile, type FileToRead } from './readFile';
import { Unreadable } from './Unreadable';

export interface Task {
  file: FileToRead;
  options: ReadOptions;
  mostBytes: number;
}

export type Reply = { page: Parameters<OnPage> } | { items: (Input | Failure)[]; crashed: boolean; rss: number };

const watchdog = new Worker(join(__dirname, 'watchdog.js'), { workerData: Number(process.argv[2]) });

function reply(message: Reply): void {
  process.send?.(message);
}

async function run({ file, options, mostBytes }: Task): Promise<void> {
  watchdog.postMessage(mostBytes);
  let crashed = false;
  const items = await readFile(file, options, (...page) => reply({ page })).catch((error: unknown) => {
    crashed = !(error instanceof Unreadable);
    return [failureOf(file.source, error)];
  });
  reply({ items, crashed, rss: process.memoryUsage.rss() });
}

process.on('message', (task: Task) => void run(task));
