import type { DocumentKind } from '../graph/vocabulary';
import type { Reading } from './read/Reading';

/** One document as it was read. */
export interface Input extends Reading {
  id: string;
  source: string;
  /** The name of the folder that holds its file. */
  folder?: string;
  /** Set where reading has shown which kind it is. */
  kind?: DocumentKind;
  /** Set where its file's bytes, and not what was read from them, tell whether it has changed. */
  revision?: string;
}

/** Why something was not ingested, and what to do about it. */
export interface Failure {
  source: string;
  cause: string;
  remedy: string;
}

export function isFailure(item: object): item is Failure {
  return 'remedy' in item;
}
