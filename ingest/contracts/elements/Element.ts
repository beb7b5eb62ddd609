import type { ElementKind } from '../../../graph/vocabulary';
import type { Range } from '../../text/Range';
import type { Sentence } from '../../text/sentences';

export interface Element extends Range {
  kind: ElementKind;
  /** Null where the text is ambiguous. */
  value: string | null;
}

/** `preamble` introduces the parties; `other` is the rest of what is not operative text. */
export type Role = 'preamble' | 'operative' | 'other';

/** What every element finder is given. */
export interface ContractText {
  text: string;
  sentences: readonly Sentence[];
  roles: readonly Role[];
  /** The passage that introduces the parties, if there is one. */
  preamble: Range | undefined;
}
