import type { Node } from '../../graph/model';
import { AlterationKind } from '../../graph/portfolioVocabulary';

export type KeyedClause = Pick<Node<'Clause'>, 'id' | 'contract' | 'key' | 'start' | 'end' | 'supersededBy'>;

/** A range of one of a family's documents. */
export interface Place {
  contract: string;
  start: number;
  end: number;
}

/** What an alteration bears on. */
export interface Strike {
  alteration: Node<'Alteration'>;
  target: string | null;
  /** The clauses that it cites, and what earlier amendments put in their place. */
  places: Place[];
  /** They no longer stand. */
  whole: boolean;
}

export function holds({ contract, start, end }: Place, at: Omit<Place, 'end'>): boolean {
  return at.contract === contract && start <= at.start && at.start < end;
}

/** Finds an alteration's clause in the full text that it amends. */
export function strike(
  alteration: Node<'Alteration'>,
  clauses: readonly KeyedClause[],
  earlier: readonly Strike[],
): Strike {
  const { kind, key } = alteration;
  const isUnder = (other: string | null): boolean => other === key || (other?.startsWith(`${key}.`) ?? false);
  const exact = clauses.find((each) => each.key === key);
  // "Section 5" may be all of 5.1 and 5.2, and 7(b) only an item in a sentence of 7.
  const cited = exact ? [exact] : clauses.filter((each) => isUnder(each.key));
  const around = cited.length === 0 ? clauses.findLast((each) => key.startsWith(`${each.key}.`)) : undefined;
  const reworded = earlier.flatMap((each) => (isUnder(each.alteration.key) ? each.alteration : []));
  const strikes = kind === AlterationKind.DELETES || kind === AlterationKind.REPLACES;
  if (kind === AlterationKind.ADDS) return { alteration, target: null, places: [], whole: false };
  return {
    alteration,
    target: (cited[0] ?? around)?.id ?? null,
    places: [
      ...(strikes || !around ? cited : [around]),
      ...reworded.filter(({ contract }) => contract !== alteration.contract),
    ],
    whole: strikes,
  };
}
