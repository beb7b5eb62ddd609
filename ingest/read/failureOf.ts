import type { Failure } from '../Input';
import { Unreadable } from './Unreadable';

/** Says why a file could not be listed, opened or read. */
export function failureOf(source: string, error: unknown): Failure {
  if (error instanceof Unreadable) return { source, cause: error.message, remedy: error.remedy };
  const { code, syscall, message = String(error) } = error as Partial<NodeJS.ErrnoException>;
  if (!syscall) {
    const cause = `Its reader stopped (${message.split('\n', 1).join().slice(0, 200)}).`;
    return { source, cause, remedy: 'It may be damaged: open it, save a copy, and ingest that.' };
  }
  if (code !== 'ENOENT') return { source, cause: `It cannot be read (${code}).`, remedy: 'Check its permissions.' };
  return source.includes('\uFFFD')
    ? { source, cause: 'Its name is not UTF-8.', remedy: 'Rename it.' }
    : { source, cause: 'There is no such file or folder.', remedy: 'Check the path.' };
}
