import { createHash } from 'node:crypto';

/** The same parts give the same digest on every run and store. */
export function digest(...parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16);
}

const LETTERS = {
  Clause: 'c',
  Sentence: 's',
  Element: 'x',
  Category: 'k',
  Topic: 't',
  Deviation: 'v',
  Line: 'l',
  Part: 'p',
  Definition: 'd',
  CrossReference: 'f',
  CausalRelation: 'r',
  Provision: 'h',
  Obligation: 'o',
  CitedAgreement: 'i',
  Alteration: 'n',
  Signal: 'g',
  Participant: 'a',
};

/** The id of a document's nth clause, sentence and so on. */
export function partId(document: string, label: keyof typeof LETTERS, index: number): string {
  return `${document}-${LETTERS[label]}${index}`;
}

export function documentOf(part: string): string {
  return part.split('-', 1)[0] ?? part;
}

/** By its range, so that an id from another reading of the report finds the same words or nothing. */
export function mentionId(report: string, { start, end }: { start: number; end: number }): string {
  return `${report}-m${start}t${end}`;
}

/** An event is named after its first mention. */
export function eventIdOf(mention: string): string {
  return mention.replace('-m', '-e');
}

export function mentionIdOf(event: string): string {
  return event.replace('-e', '-m');
}
