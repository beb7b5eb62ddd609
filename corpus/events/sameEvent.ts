import { readFileSync } from 'node:fs';
import once from 'lodash/once';
import { Trend } from '../../graph/vocabulary';
import { loadTrees } from '../../inference/loadTrees';
import { weightsOf } from '../../inference/shippedModel';
import { cosineOf } from '../../inference/vectors';
import type { Candidate } from './Candidate';
import { FEATURES, pairFeatures } from './pairFeatures';
import { conflict } from './Particulars';
import { hasLike, type Weight } from './seenFrom';

/** No pair further apart than these is one event, which is what lets the search skip it. */
export const LEAST_COSINE = 0.36;
export const MOST_DAYS_APART = 120;
/** Where neither has the word by which the other names its happening. */
const LEAST_COSINE_OF_OTHER_WORDS = 0.6;

/** From the terms of public news, commonest first. */
export function weightBy(commonest: readonly string[]): Weight {
  const weights = new Map(
    commonest.map((term, rank) => [term, Math.log(2 + rank / 10) / Math.log(2 + commonest.length / 5)]),
  );
  return (term) => weights.get(term) ?? 1;
}

export const usualWeight = once(() => weightBy(readFileSync(weightsOf('same-event', 'terms.txt'), 'utf8').split('\n')));
const trees = once(() => loadTrees(weightsOf('same-event', 'trees.json'), Object.keys(FEATURES)));

/** "The strong yen" is no more a fall than "the yen rose" is. */
function leaning({ trend, strength }: Candidate): number {
  return trend === null ? strength : trend === Trend.RISE ? 1 : -1;
}

/** An undated report is far from none. */
export function reportedFarApart(a: Candidate, b: Candidate): boolean {
  return Math.abs((a.source.day ?? NaN) - (b.source.day ?? NaN)) > MOST_DAYS_APART;
}

/** Whether a pair is worth the model's judgement. */
export function mayBeSame(a: Candidate, b: Candidate): boolean {
  if (a.source.scope !== b.source.scope || reportedFarApart(a, b)) return false;
  if (a.happened !== b.happened || conflict(a, b)) return false;
  if (leaning(a) * leaning(b) < 0) return false;
  // "The talks ended without a deal" may be "the failure of the talks", but not "the talks ended with a deal".
  if (a.isNegated !== b.isNegated && a.isClause && b.isClause) return false;
  // One sentence does not give a happening as its own cause.
  if (a.report === b.report && a.sentence === b.sentence) return false;
  return a.terms.some((term) => b.terms.includes(term)) && cosineOf(a.meaning, b.meaning) >= LEAST_COSINE;
}

/** The chance that two mentions are one happening. It is symmetric, and uses no statistics of the corpus. */
export function sameEvent(a: Candidate, b: Candidate): number {
  if (!mayBeSame(a, b)) return 0;
  // The steps of one story share their names and nouns, and an archive has far more of them than the trees learnt from.
  const says = ({ terms }: Candidate, { head }: Candidate): boolean => head.every((term) => hasLike(terms, term));
  const heads = Number(says(a, b)) + Number(says(b, a));
  // "The end of the strike" has the word of "the strike", and is its opposite.
  if (heads < 2 && a.isOver !== b.isOver) return 0;
  if (heads === 0 && cosineOf(a.meaning, b.meaning) < LEAST_COSINE_OF_OTHER_WORDS) return 0;
  const chance = trees()(pairFeatures(a, b, usualWeight()));
  return heads === 2 ? chance ** 0.8 : chance * (heads === 1 ? 0.65 : 0.55);
}
