import { repeatsWithin } from '../../corpus/duplicates';
import { and, eq, eqIfGiven, isIn, leadsTo, not, reachedFrom, type Filter } from '../../graph/filter';
import type { Store } from '../../graph/Store';
import type { InCollection } from '../collections';

/** Which documents a question about the portfolio takes in, beside its filter. */
export interface Scope extends InCollection {
  includeTemplates?: boolean | null;
  includeDuplicates?: boolean | null;
}

/** Of the copies that pass, one counts, even if its original does not pass. */
export async function contractsIn(store: Store, where: Filter | undefined, scope: Scope): Promise<Filter> {
  const passing = and(
    where,
    eqIfGiven('collection', scope.collection),
    scope.includeTemplates ? undefined : eq('isTemplate', false),
  );
  const repeats = scope.includeDuplicates ? [] : await repeatsWithin(store, 'Contract', passing);
  return and(passing, repeats.length > 0 ? not(isIn('id', repeats)) : undefined);
}

/** A family is in each collection that one of its documents is in. Copies are in their original's family. */
export function familiesIn(where: Filter | undefined, { collection, includeTemplates }: Scope): Filter {
  return and(
    where,
    collection == null ? undefined : reachedFrom('Contract', 'family', eq('collection', collection)),
    includeTemplates ? undefined : leadsTo('Family', 'master', eq('isTemplate', false)),
  );
}
