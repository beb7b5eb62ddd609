import type { ElementKind, ElementStatus } from '../../graph/vocabulary';

export interface Salary {
  amount: number;
  currency: string | null;
  per: string | null;
}

export interface Term {
  /** In ISO 8601: P36M, P90D. */
  length: string;
  /** The contract's effective date, its agreement date, or another date that it gives. */
  from: 'effective' | 'agreement' | (string & {});
}

export interface PartyDetails {
  isPerson: boolean;
  role: string | null;
  definedName: string | null;
  incorporatedIn: string | null;
}

/** An element before it is a node. One with no passage has an empty range. */
export interface Found {
  kind: ElementKind;
  start: number;
  end: number;
  value: string | null;
  status: ElementStatus;
  confidence: number;
  salary?: Salary;
  /** On a termination date that is still to be worked out, since the user may correct the date that it runs from. */
  term?: Term;
  party?: PartyDetails;
  /** The id of the correction that it comes from. */
  correction?: string;
}

/** What the models found in a contract. It is stored, so that a correction can be undone without them. */
export interface Findings {
  elements: Found[];
  givenTitle: string | null;
  /** Those that no correction can settle. */
  warnings: string[];
  isAmendment: boolean;
  isTemplate: boolean;
}

/** "85000 GBP per year". */
export function salaryText({ amount, currency, per }: Salary): string {
  return [amount, currency, per && `per ${per}`].filter(Boolean).join(' ');
}
