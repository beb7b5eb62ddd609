import { fork, type ChildProcess } from 'node:child_process';
import { PROVIDER_VARIABLE } from '../../inference/providers';
import type { Failure, Input } from '../Input';
import { processCount } from '../processCount';
import { entryPoint } from '../processPool';
import { setting } from '../setting';
import { Turns } from '../Turns';
import { failureOf } from './failureOf';
import { READ_MEGABYTES, READ_SECONDS } from './limits';
import type { OnPage, ReadOptions } from './Reader';
import type { FileToRead } from './readFile';
import { readInProcess, type Allowance } from './readInProcess';

/** Child processes that read files, so that a reader which hangs or swells can be killed and fails alone. */
export class ReaderPool {
  private readonly allowance: Allowance = {
    seconds: setting('CLAUSAL_READ_SECONDS') ?? READ_SECONDS.base,
    megabytes: setting('CLAUSAL_READ_MB') ?? READ_MEGABYTES.base,
  };
  private readonly children = new Set<ChildProcess>();
  private readonly idle: ChildProcess[] = [];
  private readonly turns = new Turns(processCount());

  /** Never rejects. */
  read(file: FileToRead, options: ReadOptions, onPage?: OnPage): Promise<(Input | Failure)[]> {
    return this.turns.take(() => this.readNow(file, options, onPage));
  }

  /** Stops at once. A file that is still waiting is never answered. */
  close(): void {
    this.turns.clear();
    for (const child of this.children) this.kill(child);
  }

  private async readNow(file: FileToRead, options: ReadOptions, onPage?: OnPage): Promise<(Input | Failure)[]> {
    let child = this.idle.pop();
    try {
      if (!child?.connected) child = this.start();
      const { items, crashed, rss } = await readInProcess(child, file, options, this.allowance, onPage);
      // What one file leaves behind must not count against the next.
      if (crashed || rss > (this.allowance.megabytes * 1e6) / 3) this.kill(child);
      else this.idle.push(child);
      return items;
    } catch (error) {
      if (child) this.kill(child);
      return [failureOf(file.source, error)];
    }
  }

  private start(): ChildProcess {
    const { script, forkOpts } = entryPoint('ingest/read/readerProcess');
    // Libraries print their own complaints about a file, which a failure says better.
    const child = fork(script, [String(process.pid)], {
      ...forkOpts,
      // The one small model that a reader runs is not worth a device's memory.
      env: { ...forkOpts.env, [PROVIDER_VARIABLE]: 'cpu' },
      execArgv: [],
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    // A message that cannot be sent means a process that has ended, and its exit says why.
    this.children.add(child.on('error', () => undefined));
    return child;
  }

  private kill(child: ChildProcess): void {
    this.children.delete(child);
    child.kill('SIGKILL');
  }
}
