import type { Failure, Input } from '../Input';

export interface TextFile {
  /** Its absolute path, or the name of a stream. */
  source: string;
  /** False where the name will not mean the same file next time, so must never replace a document. */
  lasting: boolean;
  text: string;
  warnings: string[];
}

export type Reader = (file: TextFile) => Iterable<Input | Failure>;
