import sortBy from 'lodash/sortBy';
import uniqBy from 'lodash/uniqBy';
import type { Node } from '../../graph/model';

export const PANEL_SIZE = 128;

export const PEER_KEYS = ['id', 'fingerprint', 'revision', 'operativeSentences', 'scoredAgainst'] as const;
export type Peer = Pick<Node<'Contract'>, (typeof PEER_KEYS)[number]>;

/** A sample that does not depend on the order of ingest: the distinct contracts with the smallest hashes. */
export function panelOf(contracts: readonly Peer[], size = PANEL_SIZE): Peer[] {
  const usable = contracts.filter(({ operativeSentences }) => operativeSentences > 0);
  return uniqBy(sortBy(usable, 'fingerprint', 'id'), 'fingerprint').slice(0, size);
}
