import { readFileSync } from 'node:fs';

export type Range = [start: number, end: number];

/** A sentence of the Causal News Corpus. */
export interface CausalRecord {
  text: string;
  relations: { cause: Range; effect: Range; signals: Range[] }[];
}

/** Reads a data set's JSON Lines file, trusting its shape. */
export function readRecords<T>(path: string): T[] {
  return readFileSync(path, 'utf8')
    .split('\n')
    .filter((line) => line !== '')
    .map((line) => JSON.parse(line) as T);
}
