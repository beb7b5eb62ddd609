import chunk from 'lodash/chunk';
import { LRUCache } from 'lru-cache';
import { storedVectorNodes } from '../../corpus/storedVectors';
import { partId } from '../../graph/ids';
import type { Store } from '../../graph/Store';
import { signDistance, signsOf } from '../../inference/signs';
import { DIMENSIONS, type Vectors } from '../../inference/vectors';

interface Signs {
  bits: Int32Array;
  sentences: Int32Array;
}

const CONTRACTS_A_READ = 100;

/** By revision. A million sentences take 52 MB. */
const cache = new LRUCache<string, Signs>({
  maxSize: 5_000_000,
  sizeCalculation: ({ sentences }) => sentences.length + 1,
});

/** The ids of the sentences whose vectors have the most signs in common with one. It is a first cut, to be ranked. */
export async function nearestSentences(
  store: Store,
  vector: Vectors,
  contracts: readonly { id: string; revision: string }[],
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

async function signsIn(store: Store, contracts: { id: string; revision: string }[]): Promise<[string, Signs][]> {
  const known = contracts.map(({ revision }) => cache.get(revision));
  const stored = await storedVectorNodes(
    store,
    contracts.flatMap(({ id }, i) => (known[i] ? [] : id)),
  );
  return contracts.flatMap(({ id, revision }, i): [string, Signs][] => {
    const node = stored.get(id);
    const signs = known[i] ?? (node && { bits: signsOf(node.data), sentences: Int32Array.from(node.sentences ?? []) });
    if (node) cache.set(revision, signs);
    return signs ? [[id, signs]] : [];
  });
}
