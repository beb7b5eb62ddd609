import type { Candidate } from './Candidate';

/** How much a term tells, from near 0 for the commonest to 1. */
export type Weight = (term: string) => number;

/** "Suspend" is like "suspension", which stems do not show. */
export function hasLike(terms: readonly string[], term: string): boolean {
  const root = term.slice(0, 4);
  return terms.some((other) => other === term || (term.length > 3 && other.length > 3 && other.startsWith(root)));
}

export type Measure =
  | 'shared'
  | 'lacking'
  | 'covered'
  | 'byContext'
  | 'action'
  | 'core'
  | 'head'
  | 'headSaid'
  | 'names'
  | 'places'
  | 'strangers'
  | 'strangePlaces'
  | 'ownNames'
  | 'nearby'
  | 'inReports'
  | 'strangeCompany'
  | 'ownFigures';

/** How much of what one mention says is also said by the other, or around it. */
export function seenFrom(own: Candidate, other: Candidate, weightOf: Weight): Record<Measure, number> {
  const weigh = (terms: Iterable<string>, test: (term: string) => boolean): number => {
    let sum = 0;
    for (const term of terms) if (test(term)) sum += weightOf(term);
    return sum;
  };
  const isNamed = (term: string): boolean => own.names.includes(term) || own.places.includes(term);
  const isKnown = (term: string): boolean =>
    other.terms.includes(term) ||
    other.nearby.includes(term) ||
    other.source.named.has(term) ||
    other.source.opening.has(term);
  const strangers = (terms: string[]): number => terms.filter((term) => !isKnown(term)).length / (terms.length || 1);
  const alike = own.terms.filter((term) => hasLike(other.terms, term));
  const [total, shared] = [weigh(own.terms, () => true), weigh(alike, () => true)];
  return {
    shared,
    lacking: total - shared,
    covered: shared / total,
    byContext: weigh(own.terms, (term) => alike.includes(term) || isKnown(term)) / total,
    action: weigh(alike, (term) => !isNamed(term)),
    core: own.core.filter((term) => alike.includes(term)).length / (own.core.length || 1),
    head: weigh(own.head.slice(0, 1), (term) => hasLike(other.head, term)),
    headSaid: Number(own.head.length > 0 && hasLike(other.terms, own.head[0]!)),
    names: own.names.filter(isKnown).length,
    places: own.places.filter((term) => other.places.includes(term) || other.nearby.includes(term)).length,
    strangers: strangers(own.names),
    strangePlaces: strangers(own.places),
    ownNames: own.terms.filter((term) => isNamed(term) && !other.terms.includes(term)).length,
    nearby: weigh(own.nearby, (term) => other.nearby.includes(term)),
    strangeCompany: Number(own.company.length > 0 && !isKnown(own.company[0]!)),
    ownFigures: own.figures.filter((figure) => !other.figures.includes(figure)).length,
    inReports: weigh(own.source.named, (term) => other.source.named.has(term)) / (own.source.named.size + 1),
  };
}
