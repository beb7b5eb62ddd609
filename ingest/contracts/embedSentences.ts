import type { Embed } from '../../inference/loadEncoder';
import type { Vectors } from '../../inference/vectors';
import type { ContractReading } from './readContract';

/** The vectors of a contract's operative sentences, and each sentence's row among them. */
export interface Embedded {
  rows: readonly (number | null)[];
  vectors: Vectors;
}

/** Redactions, blanks, the lower levels of cited numbers, items' labels, commas, brackets, quotation marks and "the". */
const IDLE = [
  /\[[\s*]{1,20}\]|\*{2,}|_{2,}|\.{4,}/g,
  /(?<=\d)(?:\.\d{1,3}){0,4}(?:\(\w{1,4}\))+|(?<=\b(?:section|clause|article|paragraph)s? \d{1,3})(?:\.\d{1,3})+/gi,
  /(?<!\S)\((?:[a-z]|[ivx]{2,5}|\d{1,3})\)|[,()"“”]|(?<= )the(?= )/gi,
];

/** A masked sentence without the tokens that say nothing of its subject. They are a seventh of the encoder's work. */
export function pared(masked: string): string {
  return IDLE.reduce((text, idle) => text.replace(idle, ' '), masked);
}

export async function embedSentences(sentences: ContractReading['sentences'], embed: Embed): Promise<Embedded> {
  let row = 0;
  return {
    rows: sentences.map(({ masked }) => (masked === null ? null : row++)),
    vectors: await embed(sentences.flatMap(({ masked }) => (masked === null ? [] : pared(masked)))),
  };
}
