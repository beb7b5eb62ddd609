import type { Store } from '../graph/Store';
import type { Given } from './Analysis';
import { ingest, type Result } from './ingest';
import { isFailure, type Failure, type Input } from './Input';
import type { ModelPool } from './ModelPool';
import { listFiles } from './read/listFiles';
import { readFile } from './read/readFile';

export interface Progress {
  /** `share` is the part of all the files' bytes that is done, from 0 to 1. */
  onProgress?: (share: number, documents: number) => void;
  onRelate?: () => void;
}

/** Ingests files, folders and standard input ("-"), and gives a result for each document or failure. */
export async function ingestPaths(
  store: Store,
  models: ModelPool,
  paths: readonly string[],
  given: Given,
  { onProgress, onRelate }: Progress = {},
): Promise<Result[]> {
  const files = listFiles(paths);
  if (files.length === 0) throw new Error(`There are no files in ${paths.join(', ')}.`);
  const total = files.reduce((sum, file) => sum + (isFailure(file) ? 0 : file.bytes), 0);
  const shareAfter: number[] = [];
  async function* read(): AsyncGenerator<Input | Failure> {
    for (const file of files) {
      const items = isFailure(file) ? [file] : await readFile(file);
      const share = isFailure(file) ? 0 : file.bytes / (total || 1) / items.length;
      for (const item of items) {
        shareAfter.push((shareAfter.at(-1) ?? 0) + share);
        yield item;
      }
    }
  }

  const results: Result[] = [];
  await ingest(store, models, read(), given, {
    onRelate,
    onResults(batch) {
      for (const result of batch) results.push(result);
      onProgress?.(shareAfter[results.length - 1] ?? 0, results.length);
    },
  });
  return results;
}
