import type { Failure, Input } from '../Input';
import { failureOf } from './failureOf';
import { Unreadable } from './Unreadable';

export const MOST_CHARACTERS = 10_000_000;

export const TOO_LONG = tooLong(MOST_CHARACTERS, 'characters');

export function tooLong(most: number, unit: string): Unreadable {
  return new Unreadable(`It has more than ${most.toLocaleString('en')} ${unit}.`, 'Split it into separate documents.');
}

/** Refuses a text that cannot be analysed, and mends what no store could hold. */
export function checked(input: Input): Input | Failure {
  const { source, text } = input;
  if (text.length > MOST_CHARACTERS) return failureOf(source, TOO_LONG);
  if (!/\S/.test(text))
    return { source, cause: 'It has no text.', remedy: 'Leave it out, or save it again with its text.' };

  const mended = { ...input };
  for (const key of ['source', 'text', 'title', 'url', 'publisher'] as const) {
    const value = input[key];
    if (!value || value.isWellFormed()) continue;
    mended[key] = value.toWellFormed();
    mended.warnings = [...mended.warnings, `The ${key} holds half of a surrogate pair, which is stored as U+FFFD.`];
  }
  return mended;
}
