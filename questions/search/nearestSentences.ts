import chunk from 'lodash/chunk';
import { LRUCache } from 'lru-cache';
import { storedVectorNodes } from '../../corpus/storedVectors';
import { partId } from '../../graph/ids';
import type { Store } from '../../graph/Store';
import { DIMENSIONS, type Vectors } from '../../inference/vectors';

interface Signs {
  bits: Int32Array;
  sentences: Int32Array;
}

const WORDS = DIMENSIONS / 32;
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
        let distance = 0;
        for (let i = 0; i < WORDS; i++) distance += onesIn(bits[row * WORDS + i]! ^ sought[i]!);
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

function signsOf(vectors: Vectors): Int32Array {
  const bits = new Int32Array(vectors.length / 32);
  for (let i = 0; i < vectors.length; i++) bits[i >> 5]! |= (vectors[i]! >>> 31) << (i & 31);
  return bits;
}

function onesIn(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
