import maxBy from 'lodash/maxBy';
import minBy from 'lodash/minBy';
import sortBy from 'lodash/sortBy';
import type { Node } from '../graph/model';
import { withoutMarker } from './text/marker';
import { oneLine } from './text/Range';

type Clause = Pick<Node<'Clause'>, 'id' | 'start' | 'end' | 'citation'>;
type Sentence = Pick<Node<'Sentence'>, 'start' | 'text'>;
type Verdict = Pick<Node<'Verdict'>, 'id' | 'wording' | 'citation' | 'start' | 'made'>;
export type Placed = Pick<Node<'Verdict'>, 'id' | 'clause' | 'outdated'>;

/** The share of words that a reworded clause must have in common with the one that was judged. */
const LEAST_LIKENESS = 0.5;

/** What a verdict is about: the clause's sentences, without their numbers. */
export function wordingOf(clause: Clause, sentences: readonly Sentence[]): string {
  const own = sentences.filter(({ start }) => start >= clause.start && start < clause.end);
  return oneLine(own.map(({ text }) => withoutMarker(text)).join(' '));
}

/**
 * Finds the clause of each of a contract's verdicts in a new reading of it. A clause takes one verdict at most.
 * Any change of words makes a verdict outdated, since "not" is one word. Sentences are in reading order.
 */
export function placeVerdicts(
  verdicts: readonly Verdict[],
  clauses: readonly Clause[],
  sentences: readonly Sentence[],
): Placed[] {
  const free = new Set(clauses.map((clause) => ({ ...clause, wording: wordingOf(clause, sentences) })));
  const placed = new Map<Verdict, Placed>();
  const latestFirst = sortBy(verdicts, 'made', 'id').reverse();
  for (const outdated of [false, true]) {
    for (const verdict of latestFirst.filter((each) => !placed.has(each))) {
      const clause = (outdated ? mostAlike : worded)(verdict, [...free]);
      if (clause) free.delete(clause);
      if (clause || outdated) placed.set(verdict, { id: verdict.id, clause: clause?.id ?? null, outdated });
    }
  }
  return [...placed.values()];
}

type Worded = Clause & { wording: string };

function worded(verdict: Verdict, clauses: Worded[]): Worded | undefined {
  const same = clauses.filter(({ wording }) => wording === verdict.wording);
  const cited = same.filter(({ citation }) => citation === verdict.citation);
  return minBy(cited.length > 0 ? cited : same, ({ start }) => Math.abs(start - verdict.start));
}

function mostAlike(verdict: Verdict, clauses: Worded[]): Worded | undefined {
  const judged = wordsOf(verdict.wording);
  const likeness = ({ wording }: Worded): number => {
    const words = wordsOf(wording);
    const shared = [...words].filter((word) => judged.has(word)).length;
    return shared / (words.size + judged.size - shared || 1);
  };
  const best = maxBy(clauses, likeness);
  return best && likeness(best) >= LEAST_LIKENESS ? best : undefined;
}

function wordsOf(wording: string): Set<string> {
  return new Set(wording.toLowerCase().match(/[\p{L}\p{N}]+/gu));
}
