import { readFileSync } from 'node:fs';
import once from 'lodash/once';
import { loadTrees } from '../../inference/loadTrees';
import { weightsOf } from '../../inference/shippedModel';
import type { Candidate } from './Candidate';
import { cosineOf, FEATURES, pairFeatures } from './pairFeatures';
import { conflict } from './Particulars';
import type { Weight } from './seenFrom';

/** No pair further apart than these is one event, which is what lets the search skip it. */
export const LEAST_COSINE = 0.36;
export const MOST_DAYS_APART = 120;

/** From the terms of public news, commonest first. */
export function weightBy(commonest: readonly string[]): Weight {
  const weights = new Map(
    commonest.map((term, rank) => [term, Math.log(2 + rank / 10) / Math.log(2 + commonest.length / 5)]),
  );
  return (term) => weights.get(term) ?? 1;
}

export const usualWeight = once(() => weightBy(readFileSync(weightsOf('same-event', 'terms.txt'), 'utf8').split('\n')));
const trees = once(() => loadTrees(weightsOf('same-event', 'trees.json'), Object.keys(FEATURES)));

/** Whether a pair is worth the model's judgement. */
export function mayBeSame(a: Candidate, b: Candidate): boolean {
  const [from, to] = [a.source, b.source];
  if (from.scope !== to.scope || Math.abs((from.day ?? NaN) - (to.day ?? NaN)) > MOST_DAYS_APART) return false;
  if (a.happened !== b.happened || conflict(a, b)) return false;
  // "The talks ended without a deal" may be "the failure of the talks", but not "the talks ended with a deal".
  if (a.isNegated !== b.isNegated && a.isClause && b.isClause) return false;
  // One sentence does not give a happening as its own cause.
  if (a.report === b.report && a.sentence === b.sentence) return false;
  return a.terms.some((term) => b.terms.includes(term)) && cosineOf(a.meaning, b.meaning) >= LEAST_COSINE;
}

/** The chance that two mentions are one happening. It is symmetric, and uses no statistics of the corpus. */
export function sameEvent(a: Candidate, b: Candidate): number {
  return mayBeSame(a, b) ? trees()(pairFeatures(a, b, usualWeight())) : 0;
}
