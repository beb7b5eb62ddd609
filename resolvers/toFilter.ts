import { and, compare, eq, eqIfGiven, isIn, leadsTo, not, or, reachedFrom, type Filter } from '../graph/filter';
import { BadQuestion } from '../questions/BadQuestion';
import { categoryName, sureAt } from '../questions/categories';
import type { CategoryFilter, ElementFilter, PartyFilter, SalaryFilter } from '../schema/filters';
import type { NumberFilter, StringFilter } from '../schema/valueFilters';
import { dateTest, numberTest, partyNameTest, stringTest } from './valueTests';

export const MOST_CONDITIONS = 200;

const DATES = ['agreementDate', 'effectiveDate', 'terminationDate', 'publishedOn', 'period'];

const hasElement = (where: Filter): Filter => reachedFrom('Element', 'contract', where);
const hasParty = (where: Filter): Filter => hasElement(leadsTo('Element', 'party', where));

/** The conditions that are not a test of one of the document's own texts or dates. */
const CONDITIONS: Partial<Record<string, (value: never) => Filter>> = {
  typeConfidence: (test: NumberFilter) => numberTest('typeConfidence', test),
  hasBrokenReferences: (has: boolean) => compare('brokenReferenceCount', has ? '>' : '<=', 0),
  party: ({ isNull, ...name }: StringFilter) =>
    and(
      Object.values(name).some((value) => value != null) ? hasParty(partyNameTest(name)) : undefined,
      isNull == null ? undefined : isNull ? not(hasParty(and())) : hasParty(and()),
    ),
  hasParty: ({ id, name, role, definedName, isPerson }: PartyFilter) =>
    hasElement(
      and(
        eqIfGiven('party', id),
        leadsTo('Element', 'party', name ? partyNameTest(name) : and()),
        role ? stringTest('role', role) : undefined,
        definedName ? stringTest('definedName', definedName) : undefined,
        eqIfGiven('isPerson', isPerson),
      ),
    ),
  hasElement: ({ kind, status, confidence }: ElementFilter) =>
    hasElement(
      and(
        eqIfGiven('kind', kind),
        eqIfGiven('status', status),
        confidence ? numberTest('confidence', confidence) : undefined,
      ),
    ),
  category: ({ eq: one, in: several, minConfidence }: CategoryFilter) =>
    reachedFrom(
      'Category',
      'contract',
      and(
        one == null ? undefined : eq('name', categoryName(one)),
        several ? isIn('name', several.map(categoryName)) : undefined,
        sureAt(minConfidence),
      ),
    ),
  salary: ({ amount, yearly, currency, per }: SalaryFilter) =>
    and(
      amount ? numberTest('salaryAmount', amount) : undefined,
      yearly ? numberTest('yearlySalary', yearly) : undefined,
      currency ? stringTest('salaryCurrency', currency) : undefined,
      per ? stringTest('salaryPeriod', per) : undefined,
    ),
};

/** Turns a `where` argument into the graph's filter tree. */
export function toFilter(where: object | null | undefined): Filter | undefined {
  let conditions = 0;
  const convert = (input: object): Filter => {
    const given = Object.entries(input).filter(([, value]) => value != null);
    conditions += Math.max(1, given.length);
    if (conditions > MOST_CONDITIONS)
      throw new BadQuestion(`A filter may have ${MOST_CONDITIONS} conditions at most. Use "in" for a list of values.`);
    return and(
      ...given.map(([key, value]: [string, object | string | boolean]) => {
        if (key === 'and' || key === 'or') return { and, or }[key](...(value as object[]).map(convert));
        if (key === 'not') return not(convert(value as object));
        const special = CONDITIONS[key];
        if (special) return special(value as never);
        if (typeof value !== 'object') return eq(key, value);
        return DATES.includes(key) ? dateTest(key, value) : stringTest(key, value);
      }),
    );
  };
  return where ? convert(where) : undefined;
}
