import sortBy from 'lodash/sortBy';
import uniqBy from 'lodash/uniqBy';
import type { Node } from '../../graph/model';
import { NearDuplicates } from './nearDuplicates';

export const PANEL_SIZE = 128;

export const PEER_KEYS = [
  'id',
  'fingerprint',
  'revision',
  'models',
  'sketch',
  'isAmendment',
  'operativeSentences',
  'scoredAgainst',
] as const;
export type Peer = Pick<Node<'Contract'>, (typeof PEER_KEYS)[number]>;

/** The contracts that have something to compare, without copies, in an order that does not depend on ingest. */
export function distinct<T extends Peer>(contracts: readonly T[]): T[] {
  const usable = contracts.filter(({ operativeSentences }) => operativeSentences > 0);
  return uniqBy(sortBy(usable, 'fingerprint', 'id'), 'fingerprint');
}

/** The first contract of each form. Where all are on one form, there is nothing else to go by, and each counts. */
export function panelOf<T extends Peer>(contracts: readonly T[], size = PANEL_SIZE): T[] {
  const forms = new NearDuplicates<T>();
  const panel: T[] = [];
  for (const contract of contracts) {
    if (panel.length === size) break;
    if (forms.of(contract, 1).length > 0) continue;
    forms.add(contract);
    panel.push(contract);
  }
  return panel.length === 1 ? contracts.slice(0, size) : panel;
}
