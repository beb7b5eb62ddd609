import type { ChildProcess } from 'node:child_process';
import { READ_MEGABYTES, READ_SECONDS } from './limits';
import type { OnPage, ReadOptions } from './Reader';
import type { Reply, Task } from './readerProcess';
import type { FileToRead } from './readFile';
import { Unreadable } from './Unreadable';

/** What a reader has for any file, before the file's size and pages add to it. */
export interface Allowance {
  seconds: number;
  megabytes: number;
}

const TICK_MS = 100;

/** Has an idle reader process read one file. If this rejects, the process must be killed. */
export function readInProcess(
  child: ChildProcess,
  file: FileToRead,
  options: ReadOptions,
  allowance: Allowance,
  onPage?: OnPage,
): Promise<Extract<Reply, { items: unknown }>> {
  const size = file.bytes.length / 1e6;
  const megabytes = Math.round(allowance.megabytes + size * READ_MEGABYTES.perMegabyte);
  // Counted in ticks, so that no time passes while the machine sleeps or this process is busy.
  let elapsed = 0;
  let deadline = allowance.seconds + size * READ_SECONDS.perMegabyte;
  let clock: NodeJS.Timeout;

  return new Promise<Extract<Reply, { items: unknown }>>((resolve, reject) => {
    const refuse = (cause: string, remedy: string): void => reject(new Unreadable(cause, remedy));
    const wayOut = (variable: string): string => `If it is not damaged, split it or raise ${variable}.`;
    clock = setInterval(() => {
      if ((elapsed += TICK_MS / 1000) > deadline)
        refuse(`Reading it took more than ${Math.round(deadline)} s.`, wayOut('CLAUSAL_READ_SECONDS'));
    }, TICK_MS);
    child.on('message', (reply: Reply) => {
      if ('items' in reply) return resolve(reply);
      const [, , scanned] = reply.page;
      // OCR starts the clock again. Time is not saved up, so a hang late in a long scan ends as soon as an early one.
      deadline = Math.max(
        deadline + READ_SECONDS.perPage,
        scanned ? elapsed + Math.max(allowance.seconds, READ_SECONDS.perScannedPage) : 0,
      );
      onPage?.(...reply.page);
    });
    child.on('exit', (code, signal) => {
      // The watchdog and the system kill it, and V8 aborts.
      if (signal !== 'SIGKILL' && signal !== 'SIGABRT') return reject(new Error(signal ?? `exit code ${code}`));
      refuse(`Reading it needs more than ${megabytes.toLocaleString('en')} MB of memory.`, wayOut('CLAUSAL_READ_MB'));
    });
    child.send({ file, options, mostBytes: megabytes * 1e6 } satisfies Task);
  }).finally(() => {
    clearInterval(clock);
    child.removeAllListeners('message').removeAllListeners('exit');
  });
}
