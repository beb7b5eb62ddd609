import groupBy from 'lodash/groupBy';
import mapValues from 'lodash/mapValues';
import maxBy from 'lodash/maxBy';
import once from 'lodash/once';
import sortBy from 'lodash/sortBy';
import type { Node } from '../../graph/model';
import { manifestOf } from '../../inference/shippedModel';
import type { Yardstick } from './Yardstick';

export interface MissingClause {
  topic: string;
  peerShare: number;
  /** Zero where the share is that among the public contracts. */
  peerCount: number;
  example: Node<'Sentence'> | null;
}

const MOST = 0.5;
const FEWEST_PEERS = 5;
const FEWEST_SENTENCES = 20;

/** A short letter lacks most topics, and would make them all seem optional. */
export function fullLength<T extends { operativeSentences: number }>(contracts: readonly T[]): readonly T[] {
  const long = contracts.filter(({ operativeSentences }) => operativeSentences >= FEWEST_SENTENCES);
  return long.length >= FEWEST_PEERS ? long : contracts;
}

const shippedShares = once(() => manifestOf<{ shares: Record<string, Record<string, number>> }>('topics').shares);

/** The topics that most full contracts of its type deal with and it does not, the commonest first. */
export async function missingClauses(
  yardstick: Yardstick,
  contract: Node<'Contract'>,
  own: readonly Node<'Topic'>[],
): Promise<MissingClause[]> {
  if (contract.isAmendment || contract.operativeSentences === 0) return [];
  const comparison = (await yardstick.peersOf(contract.contractType)).comparisonFor(contract);
  const { panel, shippedType, shippedShare } = comparison;
  const peers = fullLength(comparison.peers);
  const ids = new Set(peers.map(({ id }) => id));
  const theirs = groupBy(
    (await yardstick.topicsIn(panel)).filter((topic) => ids.has(topic.contract)),
    'name',
  );
  const peerCount = peers.length >= FEWEST_PEERS || shippedShare === 0 ? peers.length : 0;
  const shares = peerCount > 0 ? mapValues(theirs, ({ length }) => length / peerCount) : shippedShares()[shippedType]!;

  const lacked = Object.entries(shares).filter(
    ([topic, share]) => share > MOST && !own.some(({ name }) => name === topic),
  );
  const missing = sortBy(lacked, ([, share]) => -share, 0).map(async ([topic, peerShare]) => {
    const surest = maxBy(sortBy(theirs[topic], 'id'), 'confidence');
    return { topic, peerShare, peerCount, example: (surest && (await yardstick.sentence(surest.sentence))) ?? null };
  });
  return Promise.all(missing);
}
