import type { Node } from '../../../graph/model';
import type { Range } from '../../../ingest/text/Range';
import type { Draft } from '../Draft';

export enum SlipKind {
  NUMBER_MISMATCH = 'NUMBER_MISMATCH',
  DEAD_REFERENCE = 'DEAD_REFERENCE',
  DEFINED_TWICE = 'DEFINED_TWICE',
  NEVER_DEFINED = 'NEVER_DEFINED',
  BLANK = 'BLANK',
  NEVER_USED = 'NEVER_USED',
}

export interface Slip extends Range {
  kind: SlipKind;
  message: string;
}

/** Finds one kind of slip. `running` are the sentences of running text: no heading, address or signature line. */
export type FindSlips = (draft: Draft, running: readonly Node<'Sentence'>[]) => Slip[];
