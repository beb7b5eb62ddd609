import type { ComplexityEstimator } from 'graphql-query-complexity';
import { PROVISION_NAMES } from '../graph/portfolioVocabulary';
import { USUAL_PAGE } from '../questions/pages';

/** The cost of a list that has no pages, by its usual length. */
export function listOf(usualLength: number): ComplexityEstimator {
  return ({ childComplexity }) => 1 + usualLength * childComplexity;
}

/** The cost of a list of `first` items, and of finding them. */
export function paged(finding = 100): ComplexityEstimator {
  return ({ args, childComplexity }) =>
    finding + Math.max(0, (args.first as number | null) ?? USUAL_PAGE) * childComplexity;
}

export const PROVISIONS_COST: ComplexityEstimator = ({ args, childComplexity }) =>
  1 + ((args.names as string[] | null)?.length ?? PROVISION_NAMES.length) * childComplexity;

/** A correction takes the writer's lease and may score a whole type again. */
export const CORRECTION_COST: ComplexityEstimator = ({ childComplexity }) => 5000 + childComplexity;

/** Finding by description runs a model, so one request holds few of them. */
export const SEARCH_COST = 50_000;

/** Finding an event's links reads every relation that it is in. */
export const LINKS_COST = 500;

/** A sentence is held against its contract's peers. */
export const COMPARISON_COST: ComplexityEstimator = ({ args, childComplexity }) =>
  100 + Math.max(1, (args.first as number | null) ?? 1) * (10 + childComplexity);

/** A review runs every contract model, so one request holds three at most. */
export const REVIEW_COST: ComplexityEstimator = ({ childComplexity }) => 600_000 + childComplexity;

/** Looking for slips reads all of a contract. */
export const SLIPS_COST: ComplexityEstimator = ({ childComplexity }) => 20_000 + 10 * childComplexity;
