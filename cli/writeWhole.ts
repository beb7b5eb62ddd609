import { createWriteStream, realpathSync, statSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { withDrafts } from './withDrafts';

export type Content = AsyncIterable<string | Uint8Array>;

/** Writes each file beside its place, and moves none there until all are whole. */
export async function writeWhole(files: ReadonlyMap<string, Content>): Promise<void> {
  let current = '';
  await withDrafts(async (draftOf) => {
    for (const [path, content] of files) {
      current = path;
      const earlier = statSync(path, { throwIfNoEntry: false });
      if (earlier && !earlier.isFile())
        throw new Error(`${path} is not a plain file. Name another, or - for standard output.`);
      const draft = draftOf(earlier ? realpathSync(path) : path);
      await pipeline(content, createWriteStream(draft, { flush: true, mode: earlier?.mode }));
    }
  }).catch((error: NodeJS.ErrnoException & { dest?: string }) => {
    const { syscall, code, dest = current } = error;
    throw syscall
      ? new Error(`Cannot write ${dest} (${code}). Name another place with --to.`, { cause: error })
      : error;
  });
}
