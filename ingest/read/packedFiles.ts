import sumBy from 'lodash/sumBy';
import { isFailure, type Failure } from '../Input';
import { MOST_FILE_BYTES } from './limits';
import { listFiles, STANDARD_INPUT, type ListedFile } from './listFiles';
import { TOO_LARGE, type Packed } from './unpacked';

/** The files that some paths name, each with its share of all their bytes. "-" is standard input. */
export function packedFiles(paths: readonly string[], except?: string[]): (Packed | Failure)[] {
  const listed = listFiles(paths, except);
  if (listed.length === 0) throw new Error(`There are no files in ${paths.join(', ')}.`);
  const total = sumBy(listed, 'bytes') || 1;
  return listed.map((file) => (isFailure(file) ? file : packed(file, file.bytes / total)));
}

export function packed(file: ListedFile, share: number): Packed {
  return file.path === STANDARD_INPUT
    ? { source: 'stdin', lasting: false, share, open: standardInput }
    : { source: file.path, lasting: true, share, open: () => Promise.resolve(file) };
}

async function standardInput(): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > MOST_FILE_BYTES) throw TOO_LARGE;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
