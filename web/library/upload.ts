import type { FileWithPath } from 'react-dropzone';
import { post } from '../api/ask';

/** Well within the server's limits, so that a data room of any size goes in several requests. */
const BATCH = { bytes: 50_000_000, files: 1000 };

export function pathOf(file: FileWithPath): string {
  return (file.path ?? file.name).replace(/^\.?\//, '');
}

export function batchesOf(files: readonly FileWithPath[]): FileWithPath[][] {
  const batches: FileWithPath[][] = [];
  let bytes = Infinity;
  for (const file of files) {
    if (bytes + file.size > BATCH.bytes || batches.at(-1)!.length === BATCH.files) {
      batches.push([]);
      bytes = 0;
    }
    batches.at(-1)!.push(file);
    bytes += file.size;
  }
  return batches;
}

/** `options` are those of `clausal ingest`. */
export async function upload(files: readonly FileWithPath[], options: FormData): Promise<void> {
  const body = new FormData();
  for (const [name, value] of options) body.append(name, value);
  for (const file of files) body.append('file', file, pathOf(file));
  await post('/upload', { body });
}
