import { StoreFault } from '../errors';

const AGAIN = 'What was stored is safe:';

/** By SQLite's primary result code. */
const FAULTS: Partial<Record<string, string>> = {
  FULL: `The disk is full. ${AGAIN} free some space, and try again.`,
  // So a quota or a limit on file size is reported, and a full disk when the index of the log cannot grow.
  IOERR: `The disk is full or failing. ${AGAIN} free some space, and try again.`,
  BUSY: `Another program keeps it locked. ${AGAIN} close that program, and try again.`,
  READONLY: 'It is read-only. Check the permissions of the file and of its folder.',
  NOMEM: `There is not enough memory. ${AGAIN} free some, and try again.`,
  CORRUPT: 'It is damaged. Restore it from a backup, or ingest the documents into a new one.',
};

/** Gives a cause and a next step to an error that comes from the machine. Any other is left as it is. */
export function explained(error: unknown, path: string): unknown {
  const { code = '' } = error as { code?: string };
  const fault = FAULTS[/^SQLITE_([A-Z]+)/.exec(code)?.[1] ?? ''];
  return fault ? new StoreFault(`Cannot use ${path} (${code}). ${fault}`, { cause: error }) : error;
}
