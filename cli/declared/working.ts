import { InvalidArgumentError, Option } from 'commander';
import type { WorkerOptions } from '../worker';
import { command } from './program';

export function queueOption(help: string): Option {
  return new Option('--queue <url>', help).env('CLAUSAL_QUEUE');
}

function wholeNumber(value: string): number {
  if (!/^[1-9]\d{0,4}$/.test(value)) throw new InvalidArgumentError('Give a whole number from 1 to 99999.');
  return Number(value);
}

export function declareWorking(): void {
  command('worker', 'ingest the documents that "ingest --queue" sends, until stopped')
    .addOption(queueOption('the redis:// or rediss:// URL of the queue').makeOptionMandatory())
    .option('--timeout <seconds>', 'how long it may be silent before others take its documents', wholeNumber, 30)
    .action(async (options: WorkerOptions) => (await import('../worker')).workerCommand(options));

  command('queue', 'list the documents that wait for workers, and those that failed there')
    .option('--json', 'print JSON')
    .option('--clear', 'forget the failures after listing them')
    .action(async (options: { db: string; json?: boolean; clear?: boolean }) =>
      (await import('../queue')).queueCommand(options),
    );
}
