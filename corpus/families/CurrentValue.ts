import type { Node } from '../../graph/model';
import type { ElementKind, ElementStatus } from '../../graph/vocabulary';
import type { Details } from '../facts/Findings';
import { detailsOf } from '../facts/valuesOf';

/** A value as a family's documents leave it. */
export interface CurrentValue extends Details {
  kind: ElementKind;
  value: string | null;
  status: ElementStatus;
  /** The document that last set it, and where. */
  contract: string;
  start: number;
  /** The ids of the sentences that it comes from, earliest first. */
  sentences: string[];
}

export type Standing = Map<ElementKind, CurrentValue>;

export function currentValueOf(element: Node<'Element'>): CurrentValue {
  const { kind, value, status, contract, start, sentence } = element;
  const details = detailsOf(element);
  for (const exception of details.cap?.exceptions ?? []) exception.contract = contract;
  return { kind, value, status, contract, start, sentences: sentence ? [sentence] : [], ...details };
}

/** An amendment's "replace this with that", each read as every kind of value that it could be. */
export type Substitution = Record<
  'old' | 'new',
  { date?: string; length?: string; place?: string; amount?: number; currency?: string }
>;
