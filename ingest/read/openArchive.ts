import { isUtf8 } from 'node:buffer';
import { crc32 } from 'node:zlib';
import { fromBufferPromise, getFileNameLowLevel, openPromise, type Entry, type ZipFile } from 'yauzl';
import { isSystemFile } from './isSystemFile';
import { MOST_MEMBERS } from './limits';
import { Unreadable } from './Unreadable';

export interface Member {
  /** Its path in the archive, made unique. It is never used as a path on disk. */
  name: string;
  size: number;
  read: () => Promise<Buffer>;
}

export interface Archive {
  /** Its files in order of name, without system files. */
  members: Member[];
  close: () => void;
}

const UTF8_FLAG = 0x800;
const [FILE_TYPE, LINK] = [0o170000, 0o120000];

export const TOO_MANY_MEMBERS = new Unreadable(
  `It holds more than ${MOST_MEMBERS.toLocaleString('en')} files.`,
  'Unpack it, and ingest the folder.',
);

/** Lists a zip file that is on disk or in memory. Nothing is unpacked until a member is read. */
export async function openArchive(content: string | Buffer): Promise<Archive> {
  // Left to decode names, yauzl refuses a whole archive for one that begins with "/" or "../".
  const options = { autoClose: false, decodeStrings: false };
  const zip = await (
    typeof content === 'string' ? openPromise(content, options) : fromBufferPromise(content, options)
  ).catch(damaged);
  try {
    if (zip.entryCount > MOST_MEMBERS) throw TOO_MANY_MEMBERS;
    return { members: await membersOf(zip).catch(damaged), close: () => zip.close() };
  } catch (error) {
    zip.close();
    throw error;
  }
}

async function membersOf(zip: ZipFile): Promise<Member[]> {
  const members: Member[] = [];
  const uses = new Map<string, number>();
  for await (const entry of zip.eachEntry()) {
    // Many programs write UTF-8 names without saying so.
    const flag = isUtf8(entry.fileNameRaw) ? UTF8_FLAG : 0;
    const path = getFileNameLowLevel(flag, entry.fileNameRaw, entry.extraFields, false).normalize();
    if (path.endsWith('/') || path.split('/').some(isSystemFile)) continue;
    const use = (uses.get(path) ?? 0) + 1;
    uses.set(path, use);
    const name = use === 1 ? path : path.replace(/(?:\.\w{1,10})?$/, ` (${use})$&`);
    members.push({ name, size: entry.uncompressedSize, read: () => unzipped(zip, entry) });
  }
  return members.sort((a, b) => (a.name < b.name ? -1 : 1));
}

async function unzipped(zip: ZipFile, entry: Entry): Promise<Buffer> {
  const remedy = 'Unpack the archive, and ingest the folder.';
  if (entry.isEncrypted()) throw new Unreadable('It is encrypted, and needs a password.', remedy);
  if (!entry.canDecodeFileData()) throw new Unreadable('It is compressed by a method other than Deflate.', remedy);
  if (((entry.externalFileAttributes >>> 16) & FILE_TYPE) === LINK)
    throw new Unreadable('It is a link to another file.', 'Put that file in the archive.');
  // yauzl stops a member that outgrows the size it declares, but does not check its checksum.
  const bytes = Buffer.alloc(entry.uncompressedSize);
  let filled = 0;
  try {
    for await (const chunk of await zip.openReadStreamPromise(entry)) filled += (chunk as Buffer).copy(bytes, filled);
  } catch {
    damaged();
  }
  return crc32(bytes) === entry.crc32 ? bytes : damaged();
}

function damaged(): never {
  throw new Unreadable('Its zip data is damaged or cut short.', 'Get another copy of it.');
}
