import { ordinalsOf } from '../../text/ordinals';
import type { Clause } from '../clauses/ClauseTree';
import { SCHEDULE_WORDS, type Citation } from './citationsIn';

/** For each clause, what an amendment's citation of it comes to. The clauses within a schedule have none. */
export function clauseKeys(clauses: readonly Clause[]): (string | null)[] {
  const inSchedule: boolean[] = [];
  return clauses.map(({ number, citation, heading, parent, level }) => {
    const within = parent !== null && inSchedule[parent]!;
    inSchedule.push(within || level.kind === 'schedule');
    if (level.kind === 'term' && heading && !within) return termKeyOf(heading);
    if (number === null || within) return null;
    return level.kind === 'schedule'
      ? scheduleKey(...(number.split(' ') as [string, string]))
      : keyOf(pathOf(citation!));
  });
}

export function citationKey({ word, path }: Citation): string {
  return SCHEDULE_WORDS.includes(word) ? scheduleKey(word, path.join('.')) : keyOf(path);
}

export function termKeyOf(term: string): string {
  return `term ${term.toLowerCase()}`;
}

export function pathOf(number: string): string[] {
  return number.replace(/\b\p{Lu}\p{Ll}+ /gu, '').match(/\w+/g) ?? [];
}

/** Article IV, Section 4 and 4.0 are one; so are 2.01 and 2.1, and 9A and 9(a). */
export function keyOf(path: readonly string[]): string {
  return path
    .flatMap((step, i) => (step === '0' && i > 0 ? [] : step.split(/(?<=\d)(?=[A-Z]$)/i)))
    .map((step, i) => {
      const counted = i === 0 && /^[IVX]+$|^\p{L}{3,}$/u.test(step) ? ordinalsOf(step)[0]?.ordinal : undefined;
      return String(counted ?? step.replace(/^0+(?=\d)/, '').toLowerCase());
    })
    .join('.');
}

export function scheduleKey(word: string, number = ''): string {
  return `${word.toLowerCase()} ${keyOf(number.match(/\w+/g) ?? [])}`;
}
