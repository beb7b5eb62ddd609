import { mixed, runKey, type Outlined } from '../wording/keys';

const [BANDS, ROWS] = [20, 4];
const SIZE = BANDS * ROWS;
const SHINGLE = 3;
/** The share of their three-word runs that two contracts must have in common. */
const LEAST_OVERLAP = 0.7;

export interface Sketched {
  id: string;
  sketch: Int8Array | null;
}

/** The MinHash of a contract's outlines, which hold no party, number or date. Null if it has no words. */
export function sketchOf(sentences: readonly Outlined[]): Int8Array | null {
  if (sentences.every(({ outline }) => outline.length === 0)) return null;
  const least = new Int32Array(SIZE).fill(2 ** 31 - 1);
  for (const { outline } of sentences) {
    for (let i = 0; i < outline.length; i++) {
      const key = runKey(outline, i, i + SHINGLE);
      for (let n = 0; n < SIZE; n++) least[n] = Math.min(least[n]!, mixed(mixed(n, key), n));
    }
  }
  return new Int8Array(least.buffer);
}

/** Finds the contracts that are written on one form, without comparing every pair. */
export class NearDuplicates<T extends Sketched> {
  private readonly contracts: { contract: T; hashes: Int32Array }[] = [];
  private readonly bands = new Map<number, number[]>();

  constructor(contracts: readonly T[] = []) {
    for (const contract of contracts) this.add(contract);
  }

  add(contract: T): void {
    const hashes = hashesOf(contract);
    const index = this.contracts.push({ contract, hashes }) - 1;
    for (const key of bandsOf(hashes)) {
      if (!this.bands.has(key)) this.bands.set(key, []);
      this.bands.get(key)!.push(index);
    }
  }

  /** The first few, in the order in which they were added, and never itself. */
  of(contract: Sketched, most = Infinity): T[] {
    const own = hashesOf(contract);
    const isNear = (index: number): boolean => {
      const { contract: other, hashes } = this.contracts[index]!;
      let same = 0;
      for (let n = 0; n < SIZE; n++) if (hashes[n] === own[n]) same++;
      return other.id !== contract.id && same >= LEAST_OVERLAP * SIZE;
    };
    const found = new Set<number>();
    for (const key of bandsOf(own)) {
      let count = 0;
      for (const index of this.bands.get(key) ?? []) {
        if (!found.has(index) && !isNear(index)) continue;
        found.add(index);
        if (++count >= most) break;
      }
    }
    return [...found]
      .sort((a, b) => a - b)
      .slice(0, most)
      .map((index) => this.contracts[index]!.contract);
  }
}

function hashesOf({ sketch }: Sketched): Int32Array {
  return new Int32Array(sketch?.slice().buffer ?? new ArrayBuffer(0));
}

function bandsOf(hashes: Int32Array): number[] {
  return Array.from({ length: hashes.length / ROWS }, (_, band) =>
    runKey(hashes, band * ROWS, (band + 1) * ROWS, band),
  );
}
