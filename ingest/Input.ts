import type { Reading } from './read/Reading';

/** One document as it was read. */
export interface Input extends Reading {
  id: string;
  source: string;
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
