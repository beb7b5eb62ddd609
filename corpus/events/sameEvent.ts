import { cosine, type Vectors } from '../../inference/vectors';
import { areOpposed, type Traits } from './traits';

export interface Candidate {
  traits: Traits;
  vector: Vectors;
  /** The vector of its report's headline and opening. */
  topic: Vectors;
  /** Its report's date in days since 1970, if known. */
  day: number | null;
  /** Equal for the same mention in copies of one report. */
  origin: string;
}

/** No pair further apart than these is one event, which is what lets the search skip it. */
export const LEAST_COSINE = 0.7;
export const MOST_DAYS_APART = 30;

const LEAST_TOPIC_COSINE = 0.65;
/** A long place or name that two happenings share brings their vectors close. */
const LEAST_COSINE_IF_LEADS_DIFFER = 0.85;
const PARTICULARS = ['names', 'times', 'figures'] as const;

/** The pairwise decision. It is symmetric and uses no statistics of the corpus. */
export function sameEvent(a: Candidate, b: Candidate): boolean {
  if (a.day !== null && b.day !== null && Math.abs(a.day - b.day) > MOST_DAYS_APART) return false;
  if (a.origin === b.origin) return true;
  const [x, y] = [a.traits, b.traits];
  if (areOpposed(x, y) || x.negated !== y.negated) return false;
  if (PARTICULARS.some((what) => differ(x, y, what))) return false;
  const shared = [...x.terms].filter((term) => y.terms.has(term));
  const least = differ(x, y, 'lead') ? LEAST_COSINE_IF_LEADS_DIFFER : LEAST_COSINE;
  if (shared.length < 2 || cosine(a.vector, b.vector) < least) return false;
  // "Higher costs" are the same costs only in reports on the same subject.
  const named = (p: Traits, q: Traits): boolean => p.names.some((name) => q.terms.has(name) || q.nearby.includes(name));
  return named(x, y) || named(y, x) || cosine(a.topic, b.topic) >= LEAST_TOPIC_COSINE;
}

/** Each has one of these that the other lacks. */
function differ(a: Traits, b: Traits, what: (typeof PARTICULARS)[number] | 'lead'): boolean {
  return a[what].some((term) => !b.terms.has(term)) && b[what].some((term) => !a.terms.has(term));
}
