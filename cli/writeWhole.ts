import { createWriteStream, mkdirSync, realpathSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';

export type Content = AsyncIterable<string | Uint8Array>;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Writes each file beside its place, and moves none there until all are whole. */
export async function writeWhole(files: ReadonlyMap<string, Content>): Promise<void> {
  const drafts = new Map<string, string>();
  const discard = (): void => drafts.forEach((draft) => rmSync(draft, { force: true }));
  const stop = (signal: NodeJS.Signals): void => {
    discard();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, stop);
  let current = '';
  try {
    for (const [path, content] of files) {
      current = path;
      const earlier = statSync(path, { throwIfNoEntry: false });
      if (earlier && !earlier.isFile())
        throw new Error(`${path} is not a plain file. Name another, or - for standard output.`);
      const place = earlier ? realpathSync(path) : path;
      const draft = join(dirname(place), `.${basename(place)}.${process.pid}.partial`);
      mkdirSync(dirname(place), { recursive: true });
      drafts.set(place, draft);
      await pipeline(content, createWriteStream(draft, { flush: true, mode: earlier?.mode }));
    }
    for (const [place, draft] of drafts) renameSync(draft, (current = place));
  } catch (error) {
    discard();
    const { syscall, code } = error as NodeJS.ErrnoException;
    throw syscall
      ? new Error(`Cannot write ${current} (${code}). Name another place with --to.`, { cause: error })
      : error;
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
  }
}
