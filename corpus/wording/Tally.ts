import { phraseKeys, wordKeys, type Outlined } from './keys';
import { VALUES } from './Wording';

/** How many contracts have each word and word pair, and make each choice in each phrase. */
export class Tally {
  /** `entries` is sorted. Each is a key times `VALUES`, plus a value. */
  constructor(
    readonly entries: Float64Array,
    readonly counts: Uint16Array,
  ) {}

  static of(sentences: readonly Outlined[]): Tally {
    const all: number[] = [];
    for (const sentence of sentences) {
      const { words, pairs } = wordKeys(sentence);
      for (const keys of [words, pairs]) for (const key of keys) all.push(key * VALUES);
      for (const choice of sentence.choices)
        for (const key of phraseKeys(sentence, choice)) if (key !== null) all.push(key * VALUES + choice.value);
    }
    const { entries, counts } = counted(Float64Array.from(all));
    return new Tally(entries, counts.fill(1));
  }

  /** Takes tallies of one contract each. */
  static sum(tallies: readonly Tally[]): Tally {
    const all = new Float64Array(tallies.reduce((sum, { entries }) => sum + entries.length, 0));
    let offset = 0;
    for (const { entries } of tallies) {
      all.set(entries, offset);
      offset += entries.length;
    }
    return counted(all);
  }

  static read(bytes: Uint8Array): Tally {
    const { buffer } = new Uint8Array(bytes);
    const length = bytes.length / 10;
    return new Tally(new Float64Array(buffer, 0, length), new Uint16Array(buffer, 8 * length));
  }

  toBytes(): Buffer {
    return Buffer.concat([new Uint8Array(this.entries.buffer), new Uint8Array(this.counts.buffer)]);
  }

  /** Adds each value's count under a key, times `sign`, to `votes`. Most keys have none, and make no map. */
  vote(key: number, votes?: Map<number, number>, sign = 1): Map<number, number> | undefined {
    const base = key * VALUES;
    for (let i = this.firstFrom(base); this.entries[i]! < base + VALUES; i++) {
      const value = this.entries[i]! - base;
      (votes ??= new Map<number, number>()).set(value, (votes.get(value) ?? 0) + sign * this.counts[i]!);
    }
    return votes;
  }

  /** For a word or a pair. */
  count(key: number): number {
    const i = this.firstFrom(key * VALUES);
    return this.entries[i] === key * VALUES ? this.counts[i]! : 0;
  }

  private firstFrom(least: number): number {
    let [low, high] = [0, this.entries.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.entries[middle]! < least) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

function counted(all: Float64Array): Tally {
  all.sort();
  const counts = new Uint16Array(all.length);
  let last = -1;
  for (let i = 0; i < all.length; i++) {
    if (all[i] !== all[last]) all[++last] = all[i]!;
    counts[last]!++;
  }
  return new Tally(all.slice(0, last + 1), counts.slice(0, last + 1));
}
