import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Failure } from '../Input';

export interface ListedFile {
  path: string;
  bytes: number;
}

export const STANDARD_INPUT = '-';

const SYSTEM_FILE = /^(?:\.|~\$|__MACOSX$|thumbs\.db$|desktop\.ini$)/i;

/** The files at and under these paths, each once and in a fixed order. */
export function listFiles(paths: readonly string[]): (ListedFile | Failure)[] {
  const folders = new Set<string>();
  function list(path: string): (ListedFile | Failure)[] {
    try {
      const stats = statSync(path);
      if (stats.isFile()) return [{ path, bytes: stats.size }];
      if (!stats.isDirectory())
        return [{ source: path, cause: 'It is not a regular file.', remedy: 'Pipe its text to "clausal ingest -".' }];
      const real = realpathSync(path);
      if (folders.has(real)) return [];
      folders.add(real);
      const names = readdirSync(path).filter((name) => !SYSTEM_FILE.test(name));
      return names.sort().flatMap((name) => list(join(path, name)));
    } catch (error) {
      return [unreadable(path, error)];
    }
  }
  const listed = paths.flatMap((path) => (path === STANDARD_INPUT ? { path, bytes: 1 } : list(resolve(path))));
  return [...new Map(listed.map((each) => ['path' in each ? each.path : each.source, each])).values()];
}

export function unreadable(source: string, error: unknown): Failure {
  const { code, message } = error as NodeJS.ErrnoException;
  return code === 'ENOENT'
    ? { source, cause: 'There is no such file or folder.', remedy: 'Check the path.' }
    : { source, cause: `It cannot be read (${code ?? message}).`, remedy: 'Check its permissions.' };
}
