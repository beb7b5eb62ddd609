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
  Signal: 'g',
  Mention: 'm',
  Event: 'e',
};

/** The id of a document's nth clause, sentence and so on. */
export function partId(document: string, label: keyof typeof LETTERS, index: number): string {
  return `${document}-${LETTERS[label]}${index}`;
}

export function documentOf(part: string): string {
  return part.split('-', 1)[0] ?? part;
}

/** An event is named after its first mention. */
export function eventIdOf(mention: string): string {
  return mention.replace(`-${LETTERS.Mention}`, `-${LETTERS.Event}`);
}

export function mentionIdOf(event: string): string {
  return event.replace(`-${LETTERS.Event}`, `-${LETTERS.Mention}`);
}
