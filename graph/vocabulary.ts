export enum DocumentKind {
  CONTRACT = 'CONTRACT',
  REPORT = 'REPORT',
}

export enum SentenceKind {
  TEMPLATED = 'TEMPLATED',
  BOILERPLATE = 'BOILERPLATE',
  RARE = 'RARE',
}

export enum ElementKind {
  TITLE = 'TITLE',
  PARTY = 'PARTY',
  AGREEMENT_DATE = 'AGREEMENT_DATE',
  EFFECTIVE_DATE = 'EFFECTIVE_DATE',
  TERMINATION_DATE = 'TERMINATION_DATE',
  GOVERNING_LAW = 'GOVERNING_LAW',
}

export enum JobStatus {
  QUEUED = 'QUEUED',
  RUNNING = 'RUNNING',
  DONE = 'DONE',
  FAILED = 'FAILED',
}

/** What a stale mark's key names. */
export type StaleTopic = 'fingerprint' | 'contractType' | 'party' | 'report' | 'mention';
