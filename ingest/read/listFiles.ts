import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Failure } from '../Input';
import { failureOf } from './failureOf';
import { isSystemFile } from './isSystemFile';

export interface ListedFile {
  path: string;
  bytes: number;
}

export const STANDARD_INPUT = '-';

/** The files at and under these paths, each once and in a fixed order, but for the files in `except`. */
export function listFiles(paths: readonly string[], except: readonly string[] = []): (ListedFile | Failure)[] {
  const passed = new Set(except.filter((path) => existsSync(path)).map((path) => realpathSync.native(path)));
  function list(path: string): (ListedFile | Failure)[] {
    try {
      const stats = statSync(path);
      if (!stats.isFile() && !stats.isDirectory())
        return [{ source: path, cause: 'It is not a regular file.', remedy: 'Pipe it to "clausal ingest -".' }];
      const real = realpathSync.native(path);
      if (passed.has(real)) return [];
      if (stats.isFile()) return [{ path, bytes: stats.size }];
      passed.add(real);
      const names = readdirSync(path).filter((name) => !isSystemFile(name));
      return names.sort().flatMap((name) => list(join(path, name)));
    } catch (error) {
      return [failureOf(path, error)];
    }
  }
  const listed = paths.flatMap((path) => (path === STANDARD_INPUT ? { path, bytes: 1 } : list(resolve(path))));
  return [...new Map(listed.map((each) => ['path' in each ? each.path : each.source, each])).values()];
}
