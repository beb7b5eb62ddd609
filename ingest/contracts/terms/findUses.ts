import type { Range } from '../../text/Range';
import { SENTENCE_OPENERS } from '../../text/wording';
import type { PlacedSentence } from '../clauses/outline';

const WORD = /[\p{L}\d]+|[$&]/gu;
const WITHIN_TERM = /^(?:\s+|[-/’'.(),]\s*)$/;

interface Branch {
  next: Map<string, Branch>;
  term?: { name: string; capitals: boolean[] };
}

function stem(word: string): string {
  const lower = word.toLowerCase();
  return lower.length > 3 && lower.endsWith('s')
    ? lower.replace(/ies$/, 'y').replace(/(?<=ss|x|ch|sh)es$|(?<!s)s$/, '')
    : lower;
}

/** What a term's singular, plural and capitals have in common. */
export function termKey(term: string): string {
  return (term.match(WORD) ?? []).map(stem).join(' ');
}

const isCapital = (word: string): boolean => word[0] !== word[0]?.toLowerCase();

/** Where terms stand, in reading order. The longest is taken, and a word of a longer name is not a use. */
export function* findUses(
  terms: readonly string[],
  sentences: readonly PlacedSentence[],
): Generator<Range & { term: string }> {
  const root = trieOf(terms);
  if (terms.length === 0) return;
  for (const { text, start, from } of sentences) {
    const words = Array.from(text.matchAll(WORD));
    const endOf = (i: number): number => words[i]!.index + words[i]![0].length;
    const gapBefore = (i: number): string => text.slice(endOf(i - 1), words[i]!.index);
    let afterTerm = -1;
    for (let i = 0; i < words.length; i++) {
      let found: { term: string; last: number } | undefined;
      let branch = root.next.get(stem(words[i]![0]));
      for (let last = i; branch; last++) {
        const written = branch.term?.capitals.every((capital, n) => !capital || isCapital(words[i + n]![0]));
        if (written) found = { term: branch.term!.name, last };
        branch =
          words[last + 1] && WITHIN_TERM.test(gapBefore(last + 1))
            ? branch.next.get(stem(words[last + 1]![0]))
            : undefined;
      }
      if (!found || start + words[i]!.index < from) continue;
      const before = words[i - 1]?.[0] ?? '';
      const inName =
        i > 1 &&
        afterTerm !== i &&
        /^\p{Lu}\p{Ll}/u.test(before) &&
        !SENTENCE_OPENERS.has(before) &&
        start + words[i - 1]!.index > from &&
        !gapBefore(i).trim();
      if (inName) continue;
      yield { term: found.term, start: start + words[i]!.index, end: start + endOf(found.last) };
      afterTerm = (i = found.last) + 1;
    }
  }
}

function trieOf(terms: readonly string[]): Branch {
  const root: Branch = { next: new Map() };
  for (const name of terms) {
    const words = name.match(WORD) ?? [];
    let branch = root;
    for (const word of words.map(stem)) {
      if (!branch.next.has(word)) branch.next.set(word, { next: new Map() });
      branch = branch.next.get(word)!;
    }
    // A term defined in capitals, "CHANGE OF CONTROL", may be used as "Change of Control".
    const shouted = name === name.toUpperCase();
    branch.term = { name, capitals: words.map((word, i) => isCapital(word) && (i === 0 || !shouted)) };
  }
  return root;
}
