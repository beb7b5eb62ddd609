import chunk from 'lodash/chunk';
import { LRUCache } from 'lru-cache';
import { editionOf } from '../../corpus/staleness';
import { storedVectorNodes } from '../../corpus/storedVectors';
import { partId } from '../../graph/ids';
import type { Node } from '../../graph/model';
import type { Store } from '../../graph/Store';
import { signDistance, signsOf } from '../../inference/signs';
import { DIMENSIONS, type Vectors } from '../../inference/vectors';

interface Signs {
  bits: Int32Array;
  sentences: Int32Array;
}

type Contract = Pick<Node<'Contract'>, 'id' | 'revision' | 'models'>;

const CONTRACTS_A_READ = 100;

/** By edition. A million sentences take 52 MB. */
const cache = new LRUCache<string, Signs>({
  maxSize: 5_000_000,
  sizeCalculation: ({ sentences }) => sentences.length + 1,
});

/** The ids of the sentences whose vectors have the most signs in common with one. It is a first cut, to be ranked. */
export async function nearestSentences(
  store: Store,
  vector: Vectors,
  contracts: readonly Contract[],
  most: number,
): Promise<string[]> {
  const sought = signsOf(vector);
  const byDistance = Array.from({ length: DIMENSIONS + 1 }, (): [string, number][] => []);
  let [limit, kept] = [DIMENSIONS, 0];
  for (const some of chunk(contracts, CONTRACTS_A_READ)) {
    for (const [id, { bits, sentences }] of await signsIn(store, some)) {
      for (let row = 0; row < sentences.length; row++) {
        const distance = signDistance(bits, row, sought, 0);
        if (distance > limit) continue;
        byDistance[distance]!.push([id, sentences[row]!]);
        for (kept++; kept - byDistance[limit]!.length >= most; limit--) kept -= byDistance[limit]!.length;
      }
    }
  }
  return byDistance
    .flat()
    .slice(0, most)
    .map(([id, sentence]) => partId(id, 'Sentence', sentence));
}

async function signsIn(store: Store, contracts: Contract[]): Promise<[string, Signs][]> {
  const known = contracts.map((contract) => cache.get(editionOf(contract)));
  const stored = await storedVectorNodes(
    store,
    contracts.flatMap(({ id }, i) => (known[i] ? [] : id)),
  );
  return contracts.flatMap((contract, i): [string, Signs][] => {
    const { id } = contract;
    const node = stored.get(id);
    const signs = known[i] ?? (node && { bits: signsOf(node.data), sentences: Int32Array.from(node.sentences ?? []) });
    if (node) cache.set(editionOf(contract), signs);
    return signs ? [[id, signs]] : [];
  });
}
