import type { CapBasis, FamilyRole, RenewalKind } from '../../graph/portfolioVocabulary';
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

/** The values of a TERM element that are not lengths. */
export const PERPETUAL = 'perpetual';
export const UNTIL_EVENT = 'until an event';

export interface Renewal {
  kind: RenewalKind;
  /** Null where it is not given, or the contract goes on with no periods. */
  length: string | null;
  /** Null where there is no limit. */
  times: number | null;
  /** Each anniversary of the start adds the length, however much of the term is left. */
  rolling: boolean;
  /** The length of the first renewal, where it is unlike the others. */
  firstLength?: string;
  /** The day beyond which it cannot run, or the greatest length of all its periods. */
  atMost?: string;
}

export interface Cap {
  basis: CapBasis;
  amount: number | null;
  currency: string | null;
  /** In a family, each says which of its documents it is in. */
  exceptions: { start: number; end: number; contract?: string }[];
}

export interface Details {
  salary?: Salary;
  renewal?: Renewal;
  cap?: Cap;
  /** On an amendment's term: it is added to the one that was running. */
  extension?: boolean;
  /** On an amendment's renewal: it changes the length and nothing else. */
  lengthOnly?: boolean;
  /** On a governing law: its sentence speaks only of the document that it is in. */
  ofItself?: boolean;
}

/** A kind of clause that a contract has or may have. */
export interface FoundProvision {
  name: string;
  confidence: number;
  /** Places among the contract's sentences, surest first. */
  sentences: number[];
  /** It could be in a passage that was blacked out. */
  redacted?: boolean;
  corrected?: boolean;
}

export interface PartyDetails {
  isPerson: boolean;
  role: string | null;
  definedName: string | null;
  incorporatedIn: string | null;
}

/** An element before it is a node. One with no passage has an empty range. */
export interface Found extends Details {
  kind: ElementKind;
  start: number;
  end: number;
  value: string | null;
  status: ElementStatus;
  confidence: number;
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
  familyRole: FamilyRole;
  provisions: FoundProvision[];
  /** Some or all of its text could not be read. */
  unreadable: boolean;
}

/** "85000 GBP per year". */
export function salaryText({ amount, currency, per }: Salary): string {
  return [amount, currency, per && `per ${per}`].filter(Boolean).join(' ');
}

/** "automatic, P12M, 2 times". */
export function renewalText({ kind, length, times }: Renewal): string {
  const count = times && (times === 1 ? 'once' : `${times} times`);
  return [kind.toLowerCase().replace('_', ' '), length, count].filter(Boolean).join(', ');
}

/** "500000 USD", "greater of 500000 USD and a formula", or "formula". */
export function capText({ basis, amount, currency }: Cap): string {
  const [sum, words] = [
    [amount, currency].filter((each) => each !== null).join(' '),
    basis.toLowerCase().replace('_', ' '),
  ];
  return amount === null ? words : words.endsWith(' of') ? `${words} ${sum} and a formula` : sum;
}
