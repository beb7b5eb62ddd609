import escapeRegExp from 'lodash/escapeRegExp';
import groupBy from 'lodash/groupBy';
import memoize from 'lodash/memoize';
import sortBy from 'lodash/sortBy';

/** Lower-case phrases, to be found at the start of a word however they are spaced and capitalised. */
export class Phrases {
  private readonly byFirstWord: Map<string, string[]>;
  private readonly patternOf = memoize(
    (phrase: string) => new RegExp(String.raw`${escapeRegExp(phrase).replaceAll(' ', '\\s{1,9}')}(?!\p{L})`, 'iuy'),
  );

  constructor(phrases: Iterable<string>) {
    const longestFirst = sortBy([...phrases], (phrase) => -phrase.length);
    this.byFirstWord = new Map(Object.entries(groupBy(longestFirst, (phrase) => /^\p{L}*/u.exec(phrase)![0])));
  }

  /** The longest that stands at `start`, where the text has `word`. */
  at(text: string, start: number, word: string): { phrase: string; end: number } | undefined {
    for (const phrase of this.byFirstWord.get(word) ?? []) {
      if (phrase === word) return { phrase, end: start + word.length };
      const pattern = this.patternOf(phrase);
      pattern.lastIndex = start;
      if (pattern.test(text)) return { phrase, end: pattern.lastIndex };
    }
    return undefined;
  }
}
