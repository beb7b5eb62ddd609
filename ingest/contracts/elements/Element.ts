import type { ElementKind } from '../../../graph/vocabulary';
import type { Range } from '../../text/Range';
import type { Sentence } from '../../text/sentences';
import type { Role } from '../operativeText';

export interface Element extends Range {
  kind: ElementKind;
  /** Null where the text is ambiguous. */
  value: string | null;
}

/** What every element finder is given. */
export interface ContractText {
  text: string;
  sentences: readonly Sentence[];
  roles: readonly Role[];
  /** The passage that introduces the parties, if there is one. */
  preamble: Range | undefined;
}
