import { readFileSync } from 'node:fs';
import once from 'lodash/once';
import { LRUCache } from 'lru-cache';
import { digest } from '../../graph/ids';
import { getMany } from '../../graph/lookup';
import type { Store } from '../../graph/Store';
import { manifestOf, weightsOf } from '../../inference/shippedModel';
import { editionOf } from '../staleness';
import { Tally } from './Tally';
import { unpackWordings } from './Wording';

interface Stored {
  id: string;
  revision: string;
  models: string | null;
}

const tallies = new LRUCache<string, Tally>({
  maxSize: 12_000_000,
  sizeCalculation: ({ counts }) => counts.length + 1,
});

/** Some contracts, to be asked how they word things. */
export class Witnesses {
  private constructor(
    readonly size: number,
    private readonly all: Tally,
    private readonly leftOut: Tally,
  ) {}

  /** The public contracts that the release was made from. Each filer counts once. */
  static readonly shipped = once(
    () =>
      new Witnesses(
        manifestOf<{ filers: number }>('wording').filers,
        Tally.read(readFileSync(weightsOf('wording', 'tally.bin'))),
        Tally.sum([]),
      ),
  );

  /** A panel's tally serves all its contracts, so those that must not be asked are taken off again. */
  static async among(store: Store, group: readonly Stored[], asked = group): Promise<Witnesses> {
    const others = group.filter((each) => !asked.includes(each));
    return new Witnesses(asked.length, await tallyOf(store, group), await tallyOf(store, others));
  }

  /** How many have a word or a pair. */
  count(key: number): number {
    return this.all.count(key) - this.leftOut.count(key);
  }

  /** How many make each choice in a phrase. */
  votes(key: number): Map<number, number> | undefined {
    const votes = this.all.vote(key);
    return votes && this.leftOut.vote(key, votes, -1);
  }
}

async function tallyOf(store: Store, contracts: readonly Stored[]): Promise<Tally> {
  const key = digest(contracts.map(editionOf));
  const known = tallies.get(key);
  if (known) return known;

  const own = contracts.map((contract) => tallies.get(editionOf(contract)));
  const stored = await getMany(
    store,
    'Wordings',
    contracts.flatMap(({ id }, i) => (own[i] ? [] : id)),
  );
  const found = contracts.flatMap((contract, i) => {
    const { id } = contract;
    const tally = own[i] ?? (stored.has(id) ? Tally.of(unpackWordings(stored.get(id)!.data)) : undefined);
    tallies.set(editionOf(contract), tally);
    return tally ?? [];
  });
  const sum = Tally.sum(found);
  // A query holds no lease, so one of them may just have been removed.
  if (found.length === contracts.length) tallies.set(key, sum);
  return sum;
}
