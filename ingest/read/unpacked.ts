import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import clamp from 'lodash/clamp';
import sumBy from 'lodash/sumBy';
import type { Failure } from '../Input';
import { isPassing } from '../isPassing';
import { MOST_CHARACTERS, TOO_LONG } from './checked';
import { failureOf } from './failureOf';
import { formatOf, formatOfZip, HEAD_BYTES, isZip } from './formatOf';
import { PLAIN_TEXT, ZIP, type Format } from './formats';
import { MOST_EXPANSION, MOST_FILE_BYTES, MOST_MEMBERS, MOST_NESTING, MOST_UNPACKED_BYTES } from './limits';
import type { ListedFile } from './listFiles';
import { openArchive, TOO_MANY_MEMBERS, type Archive, type Member } from './openArchive';
import type { Origin } from './Reader';
import { Unreadable } from './Unreadable';

/** A file that may be an archive. */
export interface Packed extends Origin {
  /** Its part of the whole run, from 0 to 1. */
  share: number;
  /** Gives its bytes, or where they are on disk. */
  open: () => Promise<Buffer | ListedFile>;
}

export type Unpacked = { share: number } & ((Origin & { format: Format; bytes: Buffer }) | Failure);

/** What is left to an archive and those in it. */
interface Allowance {
  members: number;
  bytes: number;
}

const SMALL_BYTES = 1_000_000;
const WIDEST_CHARACTER = 4;

export const TOO_LARGE = new Unreadable(
  `It is larger than ${MOST_FILE_BYTES / 1e6} MB.`,
  'Split it into smaller files.',
);

/** The file with its format and bytes or, for an archive, each file in it. Only one is in memory at a time. */
export async function* unpacked(
  { source, lasting, share, open }: Packed,
  textColumn?: string,
  depth = 0,
  allowance?: Allowance,
): AsyncGenerator<Unpacked> {
  let archive: Archive | undefined;
  try {
    const { head, size, content } = await opened(await open());
    archive = isZip(head) ? await openArchive(content) : undefined;
    const members = archive?.members ?? [];
    const names = members.map(({ name }) => name);
    const format = archive ? formatOfZip(source, names) : formatOf(source, head, textColumn);
    if (format !== ZIP) {
      if (size > MOST_FILE_BYTES) throw TOO_LARGE;
      if (format === PLAIN_TEXT && size > MOST_CHARACTERS * WIDEST_CHARACTER) throw TOO_LONG;
      const bytes = typeof content === 'string' ? await readFile(content) : content;
      yield { source, lasting, share, format, bytes };
      return;
    }

    allowance ??= { members: MOST_MEMBERS, bytes: clamp(size * MOST_EXPANSION, MOST_FILE_BYTES, MOST_UNPACKED_BYTES) };
    admit(members, depth, allowance);
    for (const { name, size, read } of members) {
      const open = size > MOST_FILE_BYTES ? (): Promise<never> => Promise.reject(TOO_LARGE) : read;
      const member = { source: `${source}#${name}`, lasting, share: share / members.length, open };
      yield* unpacked(member, textColumn, depth + 1, allowance);
    }
  } catch (error) {
    // An upload's bytes come from the database.
    if (isPassing(error)) throw error;
    yield { ...failureOf(source, error), share };
  } finally {
    archive?.close();
  }
}

/** A large file stays on disk until its head has shown that it is worth loading. */
async function opened(file: Buffer | ListedFile): Promise<{ head: Buffer; size: number; content: Buffer | string }> {
  if (Buffer.isBuffer(file)) return { head: file.subarray(0, HEAD_BYTES), size: file.length, content: file };
  if (file.bytes < SMALL_BYTES) return opened(await readFile(file.path));
  return {
    head: await buffer(createReadStream(file.path, { end: HEAD_BYTES - 1 })),
    size: file.bytes,
    content: file.path,
  };
}

/** Goes by the sizes that members declare, so that a zip bomb is refused before any of it is unpacked. */
function admit(members: Member[], depth: number, allowance: Allowance): void {
  const remedy = 'If you trust it, unpack it and ingest the folder.';
  const bytes = sumBy(members, ({ size }) => (size > MOST_FILE_BYTES ? 0 : size));
  if (members.length === 0) throw new Unreadable('It holds no files.', 'Leave it out, or zip its files again.');
  if (depth >= MOST_NESTING) throw new Unreadable(`It is an archive inside ${MOST_NESTING} others.`, remedy);
  if (members.length > allowance.members) throw TOO_MANY_MEMBERS;
  if (bytes > allowance.bytes)
    throw new Unreadable(
      `It unpacks to more than ${MOST_EXPANSION} times its size, or more than ${MOST_UNPACKED_BYTES / 1e9} GB.`,
      remedy,
    );
  allowance.members -= members.length;
  allowance.bytes -= bytes;
}
