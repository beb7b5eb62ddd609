import {
  and,
  compare,
  contains,
  eqIfGiven,
  isIn,
  leadsTo,
  not,
  or,
  present,
  reachedFrom,
  type Filter,
} from '../graph/filter';
import { BadQuestion } from '../questions/BadQuestion';
import { DateFilter, type StringFilter } from '../schema/filters';

export const MOST_CONDITIONS = 200;

/** Turns a `where` argument into the graph's filter tree. */
export function toFilter(where: object | null | undefined): Filter | undefined {
  let conditions = 0;
  const convert = (input: object): Filter => {
    const given = Object.entries(input).filter(([, value]) => value != null);
    conditions += Math.max(1, given.length);
    if (conditions > MOST_CONDITIONS)
      throw new BadQuestion(`A filter may have ${MOST_CONDITIONS} conditions at most. Use "in" for a list of values.`);
    return and(
      ...given.map(([key, value]: [string, object]) => {
        if (key === 'and' || key === 'or') return { and, or }[key](...(value as object[]).map(convert));
        if (key === 'not') return not(convert(value));
        if (key === 'hasBrokenReferences') return compare('brokenReferenceCount', value ? '>' : '<=', 0);
        if (key === 'party') return partyTest(value);
        return value instanceof DateFilter ? dateTest(key, value) : stringTest(key, value);
      }),
    );
  };
  return where ? convert(where) : undefined;
}

export function stringTest(key: string, test: StringFilter): Filter {
  return and(
    eqIfGiven(key, test.eq),
    test.in ? isIn(key, test.in) : undefined,
    test.contains == null ? undefined : contains(key, test.contains),
    nullTest(key, test.isNull),
  );
}

function partyTest({ isNull, ...test }: StringFilter): Filter {
  const named = (name: Filter): Filter => reachedFrom('Element', 'contract', leadsTo('Element', 'party', name));
  const byName = Object.values(test).some((value) => value != null) ? named(stringTest('name', test)) : undefined;
  return and(byName, isNull == null ? undefined : isNull ? not(named(and())) : named(and()));
}

function dateTest(key: string, { eq, gte, lte, isNull }: DateFilter): Filter {
  return and(
    ...[eq, gte].map((date) => (date ? compare(key, '>=', date) : undefined)),
    // "2024-03-99" sorts after every day of the month.
    ...[eq, lte].map((date) => (date ? compare(key, '<=', `${date}-99`) : undefined)),
    nullTest(key, isNull),
  );
}

function nullTest(key: string, isNull: boolean | null | undefined): Filter | undefined {
  if (isNull == null) return undefined;
  return isNull ? not(present(key)) : present(key);
}
