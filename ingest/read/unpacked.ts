import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import clamp from 'lodash/clamp';
import sumBy from 'lodash/sumBy';
import type { Failure } from '../Input';
import { failureOf } from './failureOf';
import { formatOf, formatOfZip, HEAD_BYTES, isZip } from './formatOf';
import { ZIP, type Format } from './formats';
import { MOST_EXPANSION, MOST_FILE_BYTES, MOST_MEMBERS, MOST_NESTING, MOST_UNPACKED_BYTES } from './limits';
import { openArchive, TOO_MANY_MEMBERS, type Member } from './openArchive';
import type { Origin } from './Reader';
import { Unreadable } from './Unreadable';

/** A file that may be an archive. */
export interface Packed extends Origin {
  /** Its part of the whole run, from 0 to 1. */
  share: number;
  /** Gives its bytes, or where they are on disk. */
  open: () => Promise<Buffer | { path: string; bytes: number }>;
}

export type Unpacked = { share: number } & ((Origin & { format: Format; bytes: Buffer }) | Failure);

/** What is left to an archive and those in it. */
interface Allowance {
  members: number;
  bytes: number;
}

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
  let archive;
  try {
    const file = await open();
    const [content, size] = Buffer.isBuffer(file) ? [file, file.length] : [file.path, file.bytes];
    const head =
      typeof content === 'string'
        ? await buffer(createReadStream(content, { end: HEAD_BYTES - 1 }))
        : content.subarray(0, HEAD_BYTES);
    archive = isZip(head) ? await openArchive(content) : undefined;
    const members = archive?.members ?? [];
    const names = members.map(({ name }) => name);
    const format = archive ? formatOfZip(source, names) : formatOf(source, head, textColumn);
    if (format !== ZIP) {
      if (size > MOST_FILE_BYTES) throw TOO_LARGE;
      return yield {
        source,
        lasting,
        share,
        format,
        bytes: typeof content === 'string' ? await readFile(content) : content,
      };
    }

    allowance ??= { members: MOST_MEMBERS, bytes: clamp(size * MOST_EXPANSION, MOST_FILE_BYTES, MOST_UNPACKED_BYTES) };
    admit(members, depth, allowance);
    for (const { name, size, read } of members) {
      const open = size > MOST_FILE_BYTES ? (): Promise<never> => Promise.reject(TOO_LARGE) : read;
      const member = { source: `${source}#${name}`, lasting, share: share / members.length, open };
      yield* unpacked(member, textColumn, depth + 1, allowance);
    }
  } catch (error) {
    yield { ...failureOf(source, error), share };
  } finally {
    archive?.close();
  }
}

/** Goes by the sizes that members declare, so that a zip bomb is refused before any of it is unpacked. */
function admit(members: Member[], depth: number, allowance: Allowance): void {
  const remedy = 'If you trust it, unpack it and ingest the folder.';
  const bytes = sumBy(members, ({ size }) => (size > MOST_FILE_BYTES ? 0 : size));
  if (members.length === 0) throw new Unreadable('It holds no files.', 'Leave it out, or zip its files again.');
  if (depth >= MOST_NESTING) throw new Unreadable(`It lies more than ${MOST_NESTING} archives deep.`, remedy);
  if (members.length > allowance.members) throw TOO_MANY_MEMBERS;
  if (bytes > allowance.bytes)
    throw new Unreadable(
      `It unpacks to more than ${MOST_EXPANSION} times its size, or more than ${MOST_UNPACKED_BYTES / 1e9} GB.`,
      remedy,
    );
  allowance.members -= members.length;
  allowance.bytes -= bytes;
}
