import { posix } from 'node:path';
import { crc32 } from 'node:zlib';
import { decode } from 'iconv-lite';
import { fromBufferPromise, type Entry, type ZipFile } from 'yauzl';
import { Unreadable } from '../Unreadable';
import { parseXml, type Xml } from './parseXml';
import { withoutStrayTags } from './withoutStrayTags';

/** For all the parts that are read, together. Pictures are never unpacked. A 1,000-page contract has about 30 MB. */
export const MOST_UNPACKED_BYTES = 200_000_000;

const COMPOUND_FILE = Buffer.from('d0cf11e0a1b11ae1', 'hex');

export interface Relationship {
  id: string;
  /** The last word of its type, such as `styles` or `header`. */
  kind: string;
  path: string;
}

function damaged(): Unreadable {
  return new Unreadable('It is a damaged Word file.', 'Repair it in Word and save it again, or get another copy.');
}

/** The parts in a Word file's zip. */
export class Package {
  /** A part was not well formed, and was read all the same. */
  mended = false;
  private unpacked = 0;

  private constructor(
    private readonly zip: ZipFile,
    private readonly entries: Map<string, Entry>,
  ) {}

  static async open(bytes: Buffer): Promise<Package> {
    if (bytes.subarray(0, 8).equals(COMPOUND_FILE))
      throw bytes.includes('EncryptedPackage', 0, 'utf16le')
        ? new Unreadable('It is protected by a password.', 'Open it in Word and save a copy without the password.')
        : new Unreadable('It is in the old Word format (.doc).', 'Open it in Word and save it as .docx.');
    return orDamaged(async () => {
      const zip = await fromBufferPromise(bytes);
      const entries = new Map<string, Entry>();
      for await (const entry of zip.eachEntry()) entries.set(entry.fileName.toLowerCase(), entry);
      return new Package(zip, entries);
    });
  }

  /** The parts in this file that a part refers to. The path '' is the package itself. */
  async relationships(path: string): Promise<Relationship[]> {
    const { dir, base } = posix.parse(path);
    const list = posix.join(dir, '_rels', `${base}.rels`);
    if (!this.entries.has(list)) return [];
    return (await this.xml(list)).children
      .filter(({ attributes }) => attributes.TargetMode !== 'External')
      .map(({ attributes: { Id = '', Type = '', Target = '' } }) => ({
        id: Id,
        kind: posix.basename(Type),
        path: posix.resolve('/', dir, Target.replaceAll('\\', '/')).slice(1).toLowerCase(),
      }));
  }

  async xml(path: string): Promise<Xml> {
    const text = await this.text(path);
    try {
      return parseXml(text);
    } catch {
      this.mended = true;
      return orDamaged(() => parseXml(withoutStrayTags(text)));
    }
  }

  async text(path: string): Promise<string> {
    const entry = this.entries.get(path);
    if (!entry) throw damaged();
    // yauzl fails a part that unpacks to more than the size it declares.
    if ((this.unpacked += entry.uncompressedSize) > MOST_UNPACKED_BYTES)
      throw new Unreadable(
        `Its text unpacks to more than ${MOST_UNPACKED_BYTES / 1e6} MB.`,
        'Split it into smaller documents.',
      );
    return orDamaged(async () => {
      const bytes = Buffer.concat((await (await this.zip.openReadStreamPromise(entry)).toArray()) as Buffer[]);
      // yauzl does not check this, and a changed byte can unpack to other words.
      if (crc32(bytes) !== entry.crc32) throw damaged();
      return decode(bytes, bytes.subarray(0, 4).includes(0) ? 'utf-16' : 'utf-8');
    });
  }
}

async function orDamaged<T>(read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch {
    throw damaged();
  }
}
