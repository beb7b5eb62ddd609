import range from 'lodash/range';
import type { Filter } from '../../graph/filter';
import type { Node } from '../../graph/model';
import type { Store } from '../../graph/Store';

/** Neo4j's driver reads one value in a time that grows with the square of its size. */
const PIECE_BYTES = 500_000;

/** Bytes as one `Upload` or more, whose ids begin with `id` and sort in their order. */
export function piecesOf(id: string, bytes: Buffer): Node<'Upload'>[] {
  const all = new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  return range(0, Math.max(1, all.length), PIECE_BYTES).map((start, n) => ({
    id: `${id}-${String(n).padStart(4, '0')}`,
    data: all.subarray(start, start + PIECE_BYTES),
  }));
}

export async function joinedPieces(store: Store, where: Filter): Promise<Buffer> {
  const pieces = await store.find('Upload', { where, order: [['id', 'asc']] });
  return Buffer.concat(pieces.map(({ data }) => Buffer.from(data.buffer, data.byteOffset, data.length)));
}
