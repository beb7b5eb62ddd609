import { isFailure, type Failure, type Input } from './Input';
import { ReaderPool } from './read/ReaderPool';
import { unpacked, type Packed } from './read/unpacked';
import { DocumentKind } from '../graph/vocabulary';

/** No stored document has this id. */
export const DRAFT = 'draft';

/** The one document in a file, read as a contract. */
export async function readDraft(packed: Packed): Promise<Input | Failure> {
  const readers = new ReaderPool();
  const items: (Input | Failure)[] = [];
  try {
    for await (const file of unpacked(packed)) {
      const known = { id: DRAFT, revision: DRAFT };
      const read = isFailure(file)
        ? [file]
        : await readers.read({ ...file, format: file.format.name, known }, { kind: DocumentKind.CONTRACT });
      items.push(...read.slice(0, 2));
      if (items.length > 1) break;
    }
  } finally {
    readers.close();
  }
  if (items.length === 1) return items[0]!;
  const cause = items.length === 0 ? 'It holds no document.' : 'It holds more than one document.';
  return { source: packed.source, cause, remedy: 'Give a file with one contract.' };
}
