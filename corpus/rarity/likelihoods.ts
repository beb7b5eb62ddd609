import { getMany } from '../../graph/lookup';
import type { Node } from '../../graph/model';
import type { Store } from '../../graph/Store';
import type { Similarity } from '../../inference/loadSimilarity';
import { concatenate } from '../../inference/vectors';
import { storedVectors } from '../storedVectors';
import type { Peer } from './panel';

export interface Scored {
  contract: Peer;
  /** By the sentence's row. Empty if the contract has no peer. */
  likelihoods: number[];
  matches: Node<'PanelMatches'>;
}

/** Cosines are kept as 16-bit steps. Sums of whole numbers are the same in any order. */
const STEPS = 0xffff;

/**
 * Mean-max: each sentence's highest cosine within each panel member but its own contract, averaged.
 * The matches are stored, so only members that are new to a contract cost anything.
 */
export async function likelihoodsOf(
  store: Store,
  similarity: Similarity,
  contracts: readonly Peer[],
  panel: readonly Peer[],
): Promise<Scored[]> {
  const stored = await getMany(
    store,
    'PanelMatches',
    contracts.map(({ id }) => id),
  );
  const unmatched = panel.filter(({ revision }) =>
    contracts.some(({ id }) => !stored.get(id)?.members.includes(revision)),
  );
  const vectors = await storedVectors(
    store,
    [...contracts, ...unmatched].map(({ id }) => id),
  );
  const vectorsOf = ({ id }: Peer): Int8Array => vectors.get(id) ?? new Int8Array();
  const fresh = await similarity.bestMatches(concatenate(contracts.map(vectorsOf)), unmatched.map(vectorsOf));

  let firstRow = 0;
  return contracts.map((contract) => {
    const rows = contract.operativeSentences;
    const known = stored.get(contract.id);
    const knownSteps = new Uint16Array(known?.data.slice().buffer ?? new ArrayBuffer(0));
    const steps = new Uint16Array(panel.length * rows);
    const sums = Array<number>(rows).fill(0);
    let peers = 0;
    panel.forEach((member, m) => {
      const column = steps.subarray(m * rows, (m + 1) * rows);
      const knownAt = known?.members.indexOf(member.revision) ?? -1;
      const freshAt = unmatched.indexOf(member);
      if (knownAt >= 0) column.set(knownSteps.subarray(knownAt * rows, (knownAt + 1) * rows));
      else
        for (let row = 0; row < rows; row++)
          column[row] = Math.round(STEPS * fresh[(firstRow + row) * unmatched.length + freshAt]!);
      if (member.fingerprint === contract.fingerprint) return;
      peers++;
      for (let row = 0; row < rows; row++) sums[row]! += column[row]!;
    });
    firstRow += rows;
    return {
      contract,
      likelihoods: peers === 0 ? [] : sums.map((sum) => sum / (peers * STEPS)),
      matches: { id: contract.id, members: panel.map(({ revision }) => revision), data: new Int8Array(steps.buffer) },
    };
  });
}
