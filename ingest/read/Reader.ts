import type { DocumentKind } from '../../graph/vocabulary';
import type { Failure, Input } from '../Input';
import type { Reading } from './Reading';
import type { RecordOptions } from './records/RecordOptions';

export interface Origin {
  /** An absolute path, or the name of a stream or upload. A member of an archive adds `#` and its own path. */
  source: string;
  /** False where the name will not mean the same file next time, so must never replace a document. */
  lasting: boolean;
}

export interface TextFile extends Origin {
  text: string;
  warnings: string[];
}

export interface ReadOptions extends RecordOptions {
  kind?: DocumentKind;
}

export type OnPage = (page: number, pages: number, scanned: boolean) => void;

/** Reads a file that is always one document. Such a file is not read again until its bytes change. */
export type DocumentReader = (
  bytes: Buffer,
  onPage: OnPage,
  options: ReadOptions,
) => Promise<Reading & Pick<Input, 'kind'>>;

export type TextReader = (file: TextFile, options: ReadOptions) => (Input | Failure)[];
