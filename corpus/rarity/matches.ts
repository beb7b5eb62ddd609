import { getMany } from '../../graph/lookup';
import type { Node } from '../../graph/model';
import type { Store } from '../../graph/Store';
import type { Similarity } from '../../inference/loadSimilarity';
import { concatenate, type Vectors } from '../../inference/vectors';
import { editionOf } from '../staleness';
import { storedVectors } from '../storedVectors';
import type { Peer } from './panel';

/** Cosines are kept as 16-bit steps. Sums of whole numbers are the same in any order. */
export const STEPS = 0xffff;

/** Each sentence's highest cosine within each member of a panel. */
export class Matches {
  constructor(
    private readonly panel: readonly Peer[],
    private readonly steps: Uint16Array,
  ) {}

  /** By the sentence's row, in steps. */
  in(member: Peer): Uint16Array {
    const [rows, m] = [this.steps.length / this.panel.length, this.panel.indexOf(member)];
    return this.steps.subarray(m * rows, (m + 1) * rows);
  }

  asNode(id: string): Node<'PanelMatches'> {
    return { id, members: this.panel.map(editionOf), data: new Int8Array(this.steps.buffer) };
  }
}

/** Matches are stored, so only the members that are new to a contract cost anything. */
export async function matchesOf(
  store: Store,
  similarity: Similarity,
  contracts: readonly (Peer & { vectors: Vectors })[],
  panel: readonly Peer[],
): Promise<Matches[]> {
  const stored = await getMany(
    store,
    'PanelMatches',
    contracts.map(({ id }) => id),
  );
  const unmatched = panel.filter((member) =>
    contracts.some(({ id }) => !stored.get(id)?.members.includes(editionOf(member))),
  );
  const vectors = await storedVectors(
    store,
    unmatched.map(({ id }) => id),
  );
  const groups = unmatched.map(({ id }) => vectors.get(id) ?? new Int8Array());
  const fresh =
    groups.length > 0 ? await similarity.bestMatches(concatenate(contracts.map((each) => each.vectors)), groups) : [];

  let firstRow = 0;
  return contracts.map(({ id, operativeSentences: rows }) => {
    const known = stored.get(id);
    const knownSteps = new Uint16Array(known?.data.slice().buffer ?? new ArrayBuffer(0));
    const steps = new Uint16Array(panel.length * rows);
    panel.forEach((member, m) => {
      const knownAt = known?.members.indexOf(editionOf(member)) ?? -1;
      const freshAt = unmatched.indexOf(member);
      if (knownAt >= 0) steps.set(knownSteps.subarray(knownAt * rows, (knownAt + 1) * rows), m * rows);
      else
        for (let row = 0; row < rows; row++)
          steps[m * rows + row] = Math.round(STEPS * fresh[(firstRow + row) * unmatched.length + freshAt]!);
    });
    firstRow += rows;
    return new Matches(panel, steps);
  });
}
