import { DIMENSIONS, type Vectors } from './vectors';

const WORDS = DIMENSIONS / 32;

/** One bit for each dimension. The fewer in which two vectors differ, the smaller the angle between them. */
export function signsOf(vectors: Vectors): Int32Array {
  const bits = new Int32Array(vectors.length / 32);
  for (let i = 0; i < vectors.length; i++) bits[i >> 5]! |= (vectors[i]! >>> 31) << (i & 31);
  return bits;
}

/** In how many signs the vector at row `i` of `a` differs from that at row `j` of `b`. */
export function signDistance(a: Int32Array, i: number, b: Int32Array, j: number): number {
  let distance = 0;
  for (let word = 0; word < WORDS; word++) distance += onesIn(a[i * WORDS + word]! ^ b[j * WORDS + word]!);
  return distance;
}

function onesIn(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
