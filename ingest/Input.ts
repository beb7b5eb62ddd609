/** One document as it was read. */
export interface Input {
  id: string;
  source: string;
  text: string;
  title?: string | null;
  /** In whatever spelling its source has. */
  date?: string | null;
  url?: string | null;
  publisher?: string | null;
  warnings: string[];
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
