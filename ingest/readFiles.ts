import { createHash } from 'node:crypto';
import sumBy from 'lodash/sumBy';
import { digest } from '../graph/ids';
import type { Store } from '../graph/Store';
import type { Item } from './admitted';
import type { Given } from './Analysis';
import { isFailure, type Failure } from './Input';
import { plan, type Known } from './plan';
import { processCount } from './processCount';
import type { OnPage, Origin } from './read/Reader';
import { ReaderPool } from './read/ReaderPool';
import type { RecordOptions } from './read/records/RecordOptions';
import { unpacked, type Packed, type Unpacked } from './read/unpacked';

const { version } = require('clausal/package.json') as { version: string };

/** For each reader. */
const AHEAD = { files: 8, bytes: 25_000_000 };

export interface ReadSettings {
  records?: RecordOptions;
  onPage?: OnPage;
  /** Called for each item, with its part of the whole run. */
  onItem?: (share: number) => void;
}

/** What files hold, in order. A few are read ahead, while those before them are analysed. */
export async function* readFiles(
  store: Store,
  files: Iterable<Packed | Failure>,
  given: Given,
  { records, onPage, onItem }: ReadSettings,
): AsyncGenerator<Item> {
  const readers = new ReaderPool();
  const width = processCount();
  const ahead: { share: number; bytes: number; items: Promise<Item[]> }[] = [];

  async function start(file: Unpacked): Promise<(typeof ahead)[number]> {
    if (isFailure(file)) {
      const { share, ...failure } = file;
      return { share, bytes: 0, items: Promise.resolve([failure]) };
    }
    const { share, format, ...rest } = file;
    const folder = file.source
      .split(/[/\\]|(?<=\.zip)#/i)
      .at(-2)
      ?.replace(/\.zip$/i, '');
    const known = 'document' in format ? knownBy(file) : undefined;
    const [step] = known ? await plan(store, [{ ...known, folder }], given) : [];
    const items =
      step && 'stored' in step
        ? Promise.resolve([step])
        : readers
            .read({ ...rest, format: format.name, known }, { ...records, kind: step?.given.kind }, onPage)
            .then((read) => read.map((item) => (isFailure(item) ? item : { ...item, folder })));
    return { share, bytes: file.bytes.length, items };
  }

  async function* next(): AsyncGenerator<Item> {
    const { share, items: pending } = ahead.shift()!;
    const items = await pending;
    for (const item of items) {
      onItem?.(share / items.length);
      yield item;
    }
  }

  try {
    for (const packed of files) {
      for await (const file of isFailure(packed) ? [{ ...packed, share: 0 }] : unpacked(packed, records?.textColumn)) {
        ahead.push(await start(file));
        while (ahead.length >= width * AHEAD.files || sumBy(ahead, 'bytes') > width * AHEAD.bytes) yield* next();
      }
    }
    while (ahead.length > 0) yield* next();
  } finally {
    readers.close();
  }
}

/** Another version of Clausal may read the same bytes better, so it reads them again. */
function knownBy({ source, lasting, bytes }: Origin & { bytes: Buffer }): Known {
  const hash = createHash('sha256').update(bytes).digest('hex');
  return {
    id: lasting ? digest('file', source) : digest('bytes', source, hash),
    source,
    revision: digest(hash, version),
  };
}
