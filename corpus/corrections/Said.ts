import sortBy from 'lodash/sortBy';
import type { Filter } from '../../graph/filter';
import type { Node } from '../../graph/model';
import type { FamilyRole } from '../../graph/portfolioVocabulary';
import type { Store } from '../../graph/Store';
import type { CorrectionKind, ElementKind } from '../../graph/vocabulary';
import type { MentionAnchor } from '../events/anchors';
import type { Found } from '../facts/Findings';

/** A value from the user. It is anchored by its quote, since offsets move when a file changes. */
export type SaidValue = Pick<Found, 'value' | 'salary' | 'party' | 'renewal' | 'cap'> & { quote: string | null };

/** One contract's naming of a party. It holds only digests, so no name outlives its contract here. */
export interface Anchor {
  contract: string;
  key: string;
  traits: string;
}

export type Said =
  | { kind: CorrectionKind.TYPE; type: string | null }
  | { kind: CorrectionKind.ELEMENT; element: ElementKind; values: SaidValue[] }
  | { kind: CorrectionKind.MARKS; isAmendment?: boolean; isTemplate?: boolean }
  | { kind: CorrectionKind.LINK; to: string | null; role: FamilyRole }
  | { kind: CorrectionKind.PROVISION; provision: string; has: boolean; quote: string | null }
  | { kind: CorrectionKind.OWN_COMPANIES; names: string[] }
  | { kind: CorrectionKind.MERGE; sides: Anchor[][]; name: string | null }
  | { kind: CorrectionKind.SPLIT; sides: [Anchor[]] }
  | { kind: CorrectionKind.MERGE_EVENTS | CorrectionKind.SPLIT_EVENT; mentions: MentionAnchor[]; label: string | null }
  | { kind: CorrectionKind.REJECT_RELATION; cause: MentionAnchor; effect: MentionAnchor };

export type Correction = Said & Pick<Node<'Correction'>, 'id' | 'contract'>;

export function saidIn({ id, contract, said }: Node<'Correction'>): Correction {
  return { id, contract, ...(JSON.parse(said) as Said) };
}

/** The keys of the parties that a merge or a split is about. */
export function keysOf(said: Said): string[] {
  return 'sides' in said ? said.sides.flat().map(({ key }) => key) : [];
}

/** The mentions that a correction of events or of a relation is about. */
export function anchorsOf(said: Said): MentionAnchor[] {
  return 'mentions' in said ? said.mentions : 'cause' in said ? [said.cause, said.effect] : [];
}

/** In the order in which they were made. */
export async function correctionsWhere(store: Store, where: Filter): Promise<Correction[]> {
  return sortBy(await store.find('Correction', { where }), 'position').map(saidIn);
}
