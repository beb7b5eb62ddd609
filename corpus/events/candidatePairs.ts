import sortBy from 'lodash/sortBy';
import { signDistance, signsOf } from '../../inference/signs';
import { concatenate, type Scaled } from '../../inference/vectors';
import type { Candidate } from './Candidate';
import { MOST_DAYS_APART, usualWeight } from './sameEvent';

/** Of 384 signs: between two phrases, and that plus half of those between their reports' openings. */
const MOST_SIGNS_APART = { meaning: 150, withTopic: 210 };
/** A term that weighs less, such as "price", is too common to be a block alone. */
const LEAST_WEIGHT = 0.55;
const MOST_COMMON_TERMS = 6;
const MOST_NAMES = 3;

/** The blocks that a mention is in: each telling term, and each common one together with another or with a name. */
function blocksOf({ terms, nearby, source }: Candidate): string[] {
  const isCommon = (term: string): boolean => usualWeight()(term) < LEAST_WEIGHT;
  const common = terms.filter(isCommon).slice(0, MOST_COMMON_TERMS);
  const beside = [...common, ...nearby.slice(0, MOST_NAMES), ...source.places.slice(0, 1), source.fingerprint];
  const pairs = common.flatMap((a) => beside.flatMap((b) => (a === b ? [] : a < b ? `${a} ${b}` : `${b} ${a}`)));
  return [...new Set([...terms.filter((term) => !isCommon(term)), ...pairs])].map((key) => source.scope + key);
}

/**
 * For each mention, those that it is to be compared with: the ones that share a block with it, are near in time, and
 * whose vectors have most signs in common. Each pair comes once, and has a fresh mention in it.
 */
export function* candidatePairs(fresh: Candidate[], known: Candidate[]): Generator<[Candidate, Candidate[]]> {
  const isFresh = new Set(fresh);
  // The undated come last, so that each finds all the others before it.
  const all = sortBy([...known, ...fresh], ({ source }) => source.day ?? Infinity);
  const signs = (of: (each: Candidate) => Scaled): Int32Array =>
    signsOf(concatenate(all.map((each) => of(each).vector)));
  const [meanings, topics] = [signs(({ meaning }) => meaning), signs(({ source }) => source.topic)];
  const isNear = (i: number, j: number): boolean => {
    const apart = signDistance(meanings, i, meanings, j);
    return (
      apart <= MOST_SIGNS_APART.meaning && apart + signDistance(topics, i, topics, j) / 2 <= MOST_SIGNS_APART.withTopic
    );
  };
  const days = Float64Array.from(all, ({ source }) => source.day ?? NaN);
  const blocks = new Map<string, { fresh: number[]; known: number[] }>();
  const lastMet = new Int32Array(all.length).fill(-1);
  for (const [i, mention] of all.entries()) {
    const others: Candidate[] = [];
    for (const key of blocksOf(mention)) {
      const block = blocks.get(key) ?? blocks.set(key, { fresh: [], known: [] }).get(key)!;
      for (const earlier of isFresh.has(mention) ? [block.fresh, block.known] : [block.fresh]) {
        for (let n = earlier.length - 1; n >= 0 && !(days[i]! - days[earlier[n]!]! > MOST_DAYS_APART); n--) {
          const j = earlier[n]!;
          if (lastMet[j] !== i && isNear(i, j)) others.push(all[j]!);
          lastMet[j] = i;
        }
      }
      (isFresh.has(mention) ? block.fresh : block.known).push(i);
    }
    if (others.length > 0) yield [mention, others];
  }
}
