export enum DocumentKind {
  CONTRACT = 'CONTRACT',
  REPORT = 'REPORT',
}

export enum SentenceKind {
  TEMPLATED = 'TEMPLATED',
  BOILERPLATE = 'BOILERPLATE',
  RARE = 'RARE',
}

export enum RarityReason {
  STARTLING_TERM = 'STARTLING_TERM',
  UNUSUAL_SUBJECT = 'UNUSUAL_SUBJECT',
  UNUSUAL_WORDS = 'UNUSUAL_WORDS',
  NOT_A_TERM = 'NOT_A_TERM',
  VARIANT = 'VARIANT',
}

export enum DeviationBasis {
  SAME_FORM = 'SAME_FORM',
  PEERS = 'PEERS',
  SHIPPED = 'SHIPPED',
}

export enum ElementKind {
  TITLE = 'TITLE',
  PARTY = 'PARTY',
  AGREEMENT_DATE = 'AGREEMENT_DATE',
  EFFECTIVE_DATE = 'EFFECTIVE_DATE',
  TERMINATION_DATE = 'TERMINATION_DATE',
  GOVERNING_LAW = 'GOVERNING_LAW',
  EMPLOYMENT_ROLE = 'EMPLOYMENT_ROLE',
  SALARY = 'SALARY',
}

export enum ElementStatus {
  STATED = 'STATED',
  COMPUTED = 'COMPUTED',
  AMBIGUOUS = 'AMBIGUOUS',
  REDACTED = 'REDACTED',
  CORRECTED = 'CORRECTED',
}

export enum TypeSource {
  CORRECTED = 'CORRECTED',
  GIVEN = 'GIVEN',
  MATCHED = 'MATCHED',
  DETECTED = 'DETECTED',
}

export enum CorrectionKind {
  TYPE = 'TYPE',
  ELEMENT = 'ELEMENT',
  MARKS = 'MARKS',
  MERGE = 'MERGE',
  SPLIT = 'SPLIT',
  MERGE_EVENTS = 'MERGE_EVENTS',
  SPLIT_EVENT = 'SPLIT_EVENT',
  REJECT_RELATION = 'REJECT_RELATION',
}

export enum JobStatus {
  QUEUED = 'QUEUED',
  RUNNING = 'RUNNING',
  DONE = 'DONE',
  FAILED = 'FAILED',
}

/** What a stale mark's key names. */
export type StaleTopic = 'fingerprint' | 'contract' | 'examples' | 'contractType' | 'party' | 'report' | 'mention';

/** After Curtotti and McCreath, "Corpus Based Classification of Text in Australian Contracts" (2010). */
export enum LineClass {
  BLANK = 'BLANK',
  NOISE = 'NOISE',
  TITLE = 'TITLE',
  CONTENTS_HEADING = 'CONTENTS_HEADING',
  CONTENTS_ENTRY = 'CONTENTS_ENTRY',
  EXECUTION = 'EXECUTION',
  SCHEDULE_HEADING = 'SCHEDULE_HEADING',
  COMPANY_NUMBER = 'COMPANY_NUMBER',
  EMAIL = 'EMAIL',
  WEB = 'WEB',
  FAX = 'FAX',
  PHONE = 'PHONE',
  CONTACT = 'CONTACT',
  ADDRESS = 'ADDRESS',
  REFERENCE = 'REFERENCE',
  PARTIES_HEADING = 'PARTIES_HEADING',
  PARTY_BETWEEN = 'PARTY_BETWEEN',
  PARTY_AND = 'PARTY_AND',
  PARTY = 'PARTY',
  DATE_MADE = 'DATE_MADE',
  RECITALS_HEADING = 'RECITALS_HEADING',
  RECITAL = 'RECITAL',
  OPERATIVE_OPENING = 'OPERATIVE_OPENING',
  DEFINITION = 'DEFINITION',
  CLAUSE_HEADING = 'CLAUSE_HEADING',
  NUMBER_ONLY = 'NUMBER_ONLY',
  NOTE = 'NOTE',
  SCHEDULE_ITEM = 'SCHEDULE_ITEM',
  SCHEDULE_TEXT = 'SCHEDULE_TEXT',
  CLAUSE_TEXT = 'CLAUSE_TEXT',
  HEADING = 'HEADING',
  PRELIMINARY = 'PRELIMINARY',
}

export enum PartKind {
  PREAMBLE = 'PREAMBLE',
  CONTENTS = 'CONTENTS',
  RECITALS = 'RECITALS',
  BODY = 'BODY',
  SIGNATURES = 'SIGNATURES',
  SCHEDULE = 'SCHEDULE',
}

/** In the order of the causal model's classes, as are the stances. */
export enum RelationKind {
  CAUSE = 'CAUSE',
  PURPOSE = 'PURPOSE',
  PREVENTION = 'PREVENTION',
  CONDITION = 'CONDITION',
}

export enum Stance {
  STATED = 'STATED',
  HEDGED = 'HEDGED',
  DENIED = 'DENIED',
}

export enum Trend {
  RISE = 'RISE',
  FALL = 'FALL',
}
