import { getMany } from '../../graph/lookup';
import type { Store } from '../../graph/Store';
import type { Vectors } from '../../inference/vectors';
import type { Comparing } from '../Stage';
import { storedVectors } from '../storedVectors';
import { Witnesses } from '../wording/Witnesses';
import { unpackWordings, type Wording } from '../wording/Wording';
import { blended, likenessesOf } from './likelihoods';
import { matchesOf, type Matches } from './matches';
import type { Peer } from './panel';
import type { Comparison, Peers } from './Peers';
import { rarityOf, type Signs } from './rarityOf';
import { strangenessOf } from './strangeness';

/** A contract to be scored, stored or not. */
export interface Subject extends Peer {
  vectors: Vectors;
  wordings: Wording[];
}

export interface Assessment {
  subject: Subject;
  comparison: Comparison;
  matches: Matches;
  /** By the sentence's row. */
  scores: (Signs & { rarity: number })[];
}

/** Leaves out any that is no longer stored, or that another encoder read. */
export async function subjectsOf(store: Store, contracts: readonly Peer[]): Promise<Subject[]> {
  const ids = contracts.map(({ id }) => id);
  const [vectors, wordings] = [await storedVectors(store, ids), await getMany(store, 'Wordings', ids)];
  return contracts.flatMap((contract) => {
    const [own, packed] = [vectors.get(contract.id), wordings.get(contract.id)];
    return own && packed ? { ...contract, vectors: own, wordings: unpackWordings(packed.data) } : [];
  });
}

/** Scores contracts that are all amendments or all full ones. It writes nothing. */
export async function assess(
  store: Store,
  models: Comparing,
  subjects: readonly Subject[],
  peers: Peers,
): Promise<Assessment[]> {
  const comparisons = subjects.map((subject) => peers.comparisonFor(subject));
  const matches = await matchesOf(store, models, subjects, comparisons[0]?.panel ?? []);
  const assessments: Assessment[] = [];
  for (const [i, subject] of subjects.entries()) {
    const comparison = comparisons[i]!;
    const { shippedShare, shippedType } = comparison;
    const own = likenessesOf(matches[i]!, comparison.peers, subject.wordings.length);
    const likenesses =
      shippedShare > 0 ? blended(own, await models.expected(subject.vectors, shippedType), shippedShare) : own;
    const witnesses = await Witnesses.among(store, comparison.panel, comparison.peers);
    const scores = subject.wordings.map((wording, row) => {
      const { term, startle, isVariant, outline } = wording;
      const signs = {
        term,
        startle,
        isVariant,
        length: outline.length,
        ...likenesses[row]!,
        ...strangenessOf(wording, witnesses),
      };
      return { ...signs, rarity: rarityOf(signs) };
    });
    assessments.push({ subject, comparison, matches: matches[i]!, scores });
  }
  return assessments;
}
