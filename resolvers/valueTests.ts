import { endOf } from '../corpus/events/bounds';
import {
  and,
  compare,
  contains,
  eqIfGiven,
  isIn,
  not,
  or,
  present,
  reachedFrom,
  seldomPresent,
  type Comparison,
  type Filter,
} from '../graph/filter';
import type { DateFilter, NumberFilter, StringFilter } from '../schema/valueFilters';

export function stringTest(key: string, test: StringFilter): Filter {
  return and(
    eqIfGiven(key, test.eq),
    test.in ? isIn(key, test.in) : undefined,
    test.contains == null ? undefined : contains(key, test.contains),
    nullTest(key, test.isNull),
  );
}

/** A party passes by its name or by any spelling of it. */
export function partyNameTest(test: StringFilter): Filter {
  return or(
    stringTest('name', test),
    reachedFrom('Element', 'party', and(seldomPresent('party'), stringTest('value', test))),
  );
}

export function numberTest(key: string, { eq, gt, gte, lt, lte, isNull }: NumberFilter): Filter {
  const bounds = Object.entries({ '=': eq, '>': gt, '>=': gte, '<': lt, '<=': lte });
  return and(
    ...bounds.map(([op, value]) => (value == null ? undefined : compare(key, op as Comparison, value))),
    nullTest(key, isNull),
  );
}

export function dateTest(key: string, { eq, gt, gte, lt, lte, isNull }: DateFilter): Filter {
  const by = (date: string): Filter => compare(key, '<=', endOf(date));
  const from = (date: string): Filter => or(compare(key, '>=', date), isIn(key, [date.slice(0, 4), date.slice(0, 7)]));
  const within = (date: string): Filter =>
    date.length === 'YYYY-MM-DD'.length ? compare(key, '=', date) : and(compare(key, '>=', date), by(date));
  return and(
    eq ? within(eq) : undefined,
    gte ? from(gte) : undefined,
    lte ? by(lte) : undefined,
    gt ? compare(key, '>', endOf(gt)) : undefined,
    lt ? and(present(key), not(from(lt))) : undefined,
    nullTest(key, isNull),
  );
}

function nullTest(key: string, isNull: boolean | null | undefined): Filter | undefined {
  if (isNull == null) return undefined;
  return isNull ? not(present(key)) : present(key);
}
