import { neighbours } from '../graph/lookup';
import type { Node } from '../graph/model';
import type { Store } from '../graph/Store';
import { ENCODER_TAG } from '../inference/encoderFiles';
import type { Vectors } from '../inference/vectors';

/** Each document's vectors: a contract's operative sentences; a report's mentions, then its topic. */
export async function storedVectors(store: Store, documents: Iterable<string>): Promise<Map<string, Vectors>> {
  return new Map(Array.from(await storedVectorNodes(store, documents), ([id, { data }]) => [id, data]));
}

export async function storedVectorNodes(
  store: Store,
  documents: Iterable<string>,
): Promise<Map<string, Node<'Vectors'>>> {
  const nodes = await neighbours(store, 'Vectors', 'id', documents);
  const foreign = nodes.find(({ encoder }) => encoder !== ENCODER_TAG);
  if (foreign) {
    throw new Error(
      `This database holds vectors from ${foreign.encoder}, which cannot be compared with those of ${ENCODER_TAG}.`,
    );
  }
  return new Map(nodes.map((node) => [node.id, node]));
}
