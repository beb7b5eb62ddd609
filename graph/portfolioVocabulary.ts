import { CATEGORY_NAMES } from './categoryNames';

export const MONEY_CAP = 'Money Cap';
export const LOSS_EXCLUSION = 'Indirect Loss Exclusion';

/** What a contract may have or lack. CUAD's "Cap On Liability" covers both of the last two. */
export const PROVISION_NAMES = [...CATEGORY_NAMES, MONEY_CAP, LOSS_EXCLUSION] as const;

export enum Presence {
  HAS = 'HAS',
  LACKS = 'LACKS',
  UNSURE = 'UNSURE',
}

export enum Doubt {
  UNREADABLE = 'UNREADABLE',
  REDACTED = 'REDACTED',
  WEAK_EVIDENCE = 'WEAK_EVIDENCE',
  PART_OF_ANOTHER = 'PART_OF_ANOTHER',
  MASTER_ABSENT = 'MASTER_ABSENT',
  REWORDED = 'REWORDED',
}

export enum RenewalKind {
  AUTOMATIC = 'AUTOMATIC',
  OPTION = 'OPTION',
  BY_AGREEMENT = 'BY_AGREEMENT',
}

export enum CapBasis {
  FIXED = 'FIXED',
  FORMULA = 'FORMULA',
  GREATER_OF = 'GREATER_OF',
  LESSER_OF = 'LESSER_OF',
  REDACTED = 'REDACTED',
}

export enum FamilyRole {
  AGREEMENT = 'AGREEMENT',
  RESTATEMENT = 'RESTATEMENT',
  AMENDMENT = 'AMENDMENT',
  SCHEDULE = 'SCHEDULE',
  TERMINATION = 'TERMINATION',
}

/** A document in this role is a whole contract. */
export function standsAlone(role: FamilyRole): boolean {
  return role === FamilyRole.AGREEMENT || role === FamilyRole.RESTATEMENT;
}

export enum LinkBasis {
  PARTIES = 'PARTIES',
  TITLE = 'TITLE',
  DATE = 'DATE',
  SAME_MASTER = 'SAME_MASTER',
  COPY = 'COPY',
  CORRECTED = 'CORRECTED',
}

export enum AlterationKind {
  REPLACES = 'REPLACES',
  DELETES = 'DELETES',
  MODIFIES = 'MODIFIES',
  ADDS = 'ADDS',
}

export enum Modality {
  MUST = 'MUST',
  MUST_NOT = 'MUST_NOT',
  MAY = 'MAY',
}
