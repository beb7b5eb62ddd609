import sumBy from 'lodash/sumBy';
import type { Store } from '../graph/Store';
import { admitted, type Item } from '../ingest/admitted';
import type { Given } from '../ingest/Analysis';
import type { Result } from '../ingest/ingest';
import { isFailure, type Failure } from '../ingest/Input';
import type { RecordOptions } from '../ingest/read/records/RecordOptions';
import { unpacked, type Packed } from '../ingest/read/unpacked';
import { readFiles } from '../ingest/readFiles';
import { packedOf, type Contents, type SentFile } from './parcels';

/** Reader processes start anew for each group, and that should be a small part of its time. */
const A_PARCEL = { files: 16, bytes: 4_000_000 };
const READ_TOGETHER = { files: 2000, bytes: 20_000_000 };

export interface Parcelling {
  records?: RecordOptions;
  send: (contents: Contents) => Promise<void>;
  /** Gets the results that need no worker. */
  settle: (results: Result[]) => Promise<void>;
  /** Called for each file, with its part of the whole run. */
  onFile: (share: number) => void;
}

/**
 * Divides files into parcels. A PDF, Word or HTML file goes unread, since reading it may take longer than analysing it.
 * Text and records are read here: one file's records then go to many workers, and clash as they would in one process.
 */
export async function parcelled(
  store: Store,
  files: (Packed | Failure)[],
  given: Given,
  { records, send, settle, onFile }: Parcelling,
): Promise<void> {
  const [unread, texts]: [SentFile[], SentFile[]] = [[], []];
  const isFull = (group: SentFile[], most: typeof A_PARCEL): boolean =>
    group.length >= most.files || sumBy(group, ({ bytes }) => bytes.length) >= most.bytes;
  const read = (): AsyncGenerator<Item> => readFiles(store, texts.splice(0).map(packedOf), given, { records });

  async function* items(): AsyncGenerator<Item> {
    for (const packed of files) {
      for await (const each of isFailure(packed) ? [{ ...packed, share: 0 }] : unpacked(packed, records?.textColumn)) {
        const { share, ...file } = each;
        onFile(share);
        if (isFailure(file)) {
          yield file;
          continue;
        }
        const { format, ...sent } = file;
        ('document' in format ? unread : texts).push(sent);
        if (isFull(unread, A_PARCEL)) await send({ files: unread.splice(0) });
        if (isFull(texts, READ_TOGETHER)) yield* read();
      }
    }
    if (unread.length > 0) await send({ files: unread });
    yield* read();
  }

  for await (const { inputs, repeats, failures } of admitted(items())) {
    if (inputs.length > 0) await send({ inputs });
    const results = [...repeats.map(({ id, source }): Result => ({ id, source, outcome: 'unchanged' })), ...failures];
    if (results.length > 0) await settle(results);
  }
}
