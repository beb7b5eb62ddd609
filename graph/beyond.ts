import { and, compare, eq, not, or, present, type Filter, type Scalar } from './filter';
import type { Sort } from './Selection';

/**
 * What comes after a place in an order. The first bound is repeated outside the "or" so that an index can start there.
 */
export function beyond([first, ...rest]: readonly Sort[], [value, ...values]: readonly (Scalar | null)[]): Filter {
  if (!first || value === undefined) return or();
  const [key, direction, nulls] = first;
  const isNull = not(present(key));
  if (value === null) {
    const tied = and(isNull, beyond(rest, values));
    return nulls === 'nullsFirst' ? or(tied, present(key)) : tied;
  }
  const op = direction === 'asc' ? '>' : '<';
  const later = and(
    compare(key, `${op}=`, value),
    or(compare(key, op, value), and(eq(key, value), beyond(rest, values))),
  );
  return nulls === 'nullsLast' ? or(later, isNull) : later;
}
