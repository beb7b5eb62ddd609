import { and, compare, isIn, or, type Filter } from '../graph/filter';
import type { Node } from '../graph/model';
import type { Store } from '../graph/Store';
import { ENCODER_TAG } from '../inference/encoderFiles';
import { DIMENSIONS, type Vectors } from '../inference/vectors';

/** As two ranges, it is found by the index. */
const FOREIGN: Filter = or(compare('encoder', '<', ENCODER_TAG), compare('encoder', '>', ENCODER_TAG));

/**
 * Each document's vectors: a contract's operative sentences; a report's mentions, then its topic.
 * Those of another encoder are never given out, so they cannot be compared with this one's.
 */
export async function storedVectors(store: Store, documents: Iterable<string>): Promise<Map<string, Vectors>> {
  return new Map(Array.from(await storedVectorNodes(store, documents), ([id, { data }]) => [id, data]));
}

export async function storedVectorNodes(
  store: Store,
  documents: Iterable<string>,
): Promise<Map<string, Node<'Vectors'>>> {
  const ids = [...documents];
  const nodes = ids.length > 0 ? await store.find('Vectors', { where: isIn('id', ids) }) : [];
  return new Map(nodes.filter(({ encoder }) => encoder === ENCODER_TAG).map((node) => [node.id, node]));
}

/** Each operative sentence's own vector, by its id. */
export async function sentenceVectors(
  store: Store,
  sentences: readonly Node<'Sentence'>[],
): Promise<Map<string, Vectors | undefined>> {
  const vectors = await store.vectorBytes(
    sentences.map(({ contract, row }) => ({
      id: contract!,
      encoder: ENCODER_TAG,
      start: row! * DIMENSIONS,
      end: (row! + 1) * DIMENSIONS,
    })),
  );
  return new Map(sentences.map(({ id }, i) => [id, vectors[i]?.length === DIMENSIONS ? vectors[i] : undefined]));
}

/** The documents, of all or of some, whose vectors come from another encoder. */
export async function incomparable(store: Store, among?: Iterable<string>): Promise<Set<string>> {
  const found = await store.find('Vectors', { where: and(FOREIGN, among && isIn('id', among)), select: ['id'] });
  return new Set(found.map(({ id }) => id));
}
