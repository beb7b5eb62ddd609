import { RENEWING } from '../corpus/term/termOf';
import { and, eq, eqIfGiven, isIn, leadsTo, not, reachedFrom, type Filter } from '../graph/filter';
import { categoryName, sureAt } from '../questions/categories';
import { binding } from '../questions/portfolio/obligations';
import { dayOf, hasStatus } from '../questions/portfolio/status';
import type { ObligationFilter, TermFilter } from '../schema/portfolioFilters';
import { dateTest, partyNameTest, stringTest } from './valueTests';

export function termTest({ status, asOf, perpetual, renews, renewal, noticePeriod, endsOn }: TermFilter): Filter {
  const renewing = isIn('renewal', RENEWING);
  return and(
    status ? hasStatus([...new Set(status)], dayOf(asOf)) : undefined,
    eqIfGiven('perpetual', perpetual),
    renews == null ? undefined : renews ? renewing : not(renewing),
    eqIfGiven('renewal', renewal),
    noticePeriod ? stringTest('noticePeriod', noticePeriod) : undefined,
    endsOn ? dateTest('endsOn', endsOn) : undefined,
  );
}

/** Given the few contracts that are meant, it reads only their sentences for words. */
export function obligationTest(where: ObligationFilter | null | undefined, contracts?: Filter): Filter {
  const { modality, party, subject, text, category, hasDeadline, hasConsequence, dueOn } = where ?? {};
  const inSentence = (test: Filter): Filter =>
    leadsTo('Obligation', 'sentence', and(contracts && leadsTo('Sentence', 'contract', contracts), test));
  return and(
    modality ? isIn('modality', modality) : undefined,
    party ? binding(leadsTo('Element', 'party', partyNameTest(party))) : undefined,
    subject ? stringTest('subject', subject) : undefined,
    text ? inSentence(stringTest('text', text)) : undefined,
    category == null
      ? undefined
      : inSentence(reachedFrom('Category', 'sentence', and(eq('name', categoryName(category)), sureAt()))),
    eqIfGiven('hasDeadline', hasDeadline),
    eqIfGiven('hasConsequence', hasConsequence),
    dueOn ? dateTest('dueOn', dueOn) : undefined,
  );
}
