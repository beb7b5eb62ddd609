import sumBy from 'lodash/sumBy';
import { and, compare, eq, eqIfGiven, isIn, leadsTo, not, or, reachedFrom, type Filter } from '../graph/filter';
import { Presence } from '../graph/portfolioVocabulary';
import { BadQuestion } from '../questions/BadQuestion';
import { categoryName, sureAt } from '../questions/categories';
import { provisionName, withPresence } from '../questions/portfolio/provisions';
import type { CategoryFilter, ElementFilter, PartyFilter, SalaryFilter } from '../schema/filters';
import type { CapFilter, TermFilter } from '../schema/portfolioFilters';
import type { NumberFilter, StringFilter } from '../schema/valueFilters';
import { termTest } from './portfolioTests';
import { dateTest, numberTest, partyNameTest, stringTest } from './valueTests';

export const MOST_CONDITIONS = 200;

const DATES = ['agreementDate', 'effectiveDate', 'terminationDate', 'publishedOn', 'period'];

type Filtered = 'Contract' | 'Family';

const OWNERS = { Contract: 'contract', Family: 'family' } as const;
/** The conditions that a family answers as amended. Its master answers the others. */
const AMENDED = ['has', 'lacks', 'unsure', 'category', 'term', 'governingLaw', 'role', 'salary', 'liabilityCap'];

const hasElement = (where: Filter): Filter => reachedFrom('Element', 'contract', where);
const hasParty = (where: Filter): Filter => hasElement(leadsTo('Element', 'party', where));

/** The conditions that are not a test of one of the document's own texts or dates. */
const CONDITIONS: Partial<Record<string, (value: never, label: Filtered) => Filter>> = {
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
  category: ({ eq: one, in: several, minConfidence }: CategoryFilter, label) => {
    const named = and(
      one == null ? undefined : eq('name', categoryName(one)),
      several ? isIn('name', several.map(categoryName)) : undefined,
    );
    if (minConfidence == null) return reachedFrom('Provision', OWNERS[label], and(named, eq('presence', Presence.HAS)));
    const inSentence = reachedFrom('Category', 'contract', and(named, sureAt(minConfidence)));
    return label === 'Family' ? reachedFrom('Contract', 'family', inSentence) : inSentence;
  },
  has: eachWith(Presence.HAS),
  lacks: eachWith(Presence.LACKS),
  unsure: eachWith(Presence.UNSURE),
  term: (test: TermFilter, label) => leadsTo(label, 'term', termTest(test)),
  liabilityCap: ({ amount, currency }: CapFilter) =>
    and(
      amount ? numberTest('capAmount', amount) : undefined,
      currency ? stringTest('capCurrency', currency) : undefined,
    ),
  salary: ({ amount, yearly, currency, per }: SalaryFilter) =>
    and(
      amount ? numberTest('salaryAmount', amount) : undefined,
      yearly ? numberTest('yearlySalary', yearly) : undefined,
      currency ? stringTest('salaryCurrency', currency) : undefined,
      per ? stringTest('salaryPeriod', per) : undefined,
    ),
};

function valueTest(key: string, value: object | string | boolean): Filter {
  if (typeof value !== 'object') return eq(key, value);
  return DATES.includes(key) ? dateTest(key, value) : stringTest(key, value);
}

function eachWith(presence: Presence): (names: string[], label: Filtered) => Filter {
  return (names, label) =>
    and(...[...new Set(names.map(provisionName))].map((name) => withPresence(OWNERS[label], name, presence)));
}

/** Turns a `where` argument into the graph's filter tree. */
export function toFilter(where: object | null | undefined, label: Filtered = 'Contract'): Filter | undefined {
  let conditions = 0;
  const convert = (input: object): Filter => {
    const given = Object.entries(input).filter(([, value]) => value != null);
    conditions += Math.max(
      1,
      sumBy(given, ([key, value]) => (/^(?:has|lacks|unsure)$/.test(key) ? (value as string[]).length : 1)),
    );
    if (conditions > MOST_CONDITIONS)
      throw new BadQuestion(`A filter may have ${MOST_CONDITIONS} conditions at most. Use "in" for a list of values.`);
    return and(
      ...given.map(([key, value]: [string, object | string | boolean]) => {
        if (key === 'and' || key === 'or') return { and, or }[key](...(value as object[]).map(convert));
        if (key === 'not') return not(convert(value as object));
        const test = CONDITIONS[key]?.(value as never, label) ?? valueTest(key, value);
        if (label === 'Contract' || AMENDED.includes(key)) return test;
        return key === 'collection' ? reachedFrom('Contract', 'family', test) : leadsTo('Family', 'master', test);
      }),
    );
  };
  return where ? convert(where) : undefined;
}
