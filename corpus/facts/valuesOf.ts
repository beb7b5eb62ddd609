import type { Node } from '../../graph/model';
import type { values } from '../../graph/nodes/common';
import { CapBasis } from '../../graph/portfolioVocabulary';
import { ElementKind } from '../../graph/vocabulary';
import type { Details } from './Findings';

const IN_A_YEAR: Partial<Record<string, number>> = {
  year: 1,
  quarter: 4,
  month: 12,
  'half-month': 24,
  fortnight: 26,
  week: 52,
};

/** The properties that a contract and a family both have. */
export type Values = Pick<Node<'Family'>, keyof typeof values>;

export function valuesOf(stated: (kind: ElementKind) => (Details & { value: string | null }) | undefined): Values {
  const [salary, cap] = [stated(ElementKind.SALARY)?.salary, stated(ElementKind.LIABILITY_CAP)?.cap];
  const times = IN_A_YEAR[salary?.per ?? ''];
  const fixed = cap?.basis === CapBasis.FIXED ? cap : undefined;
  return {
    governingLaw: stated(ElementKind.GOVERNING_LAW)?.value ?? null,
    role: stated(ElementKind.EMPLOYMENT_ROLE)?.value ?? null,
    salaryAmount: salary?.amount ?? null,
    salaryCurrency: salary?.currency ?? null,
    salaryPeriod: salary?.per ?? null,
    yearlySalary: salary && times ? Math.round(salary.amount * times * 100) / 100 : null,
    capAmount: fixed?.amount ?? null,
    capCurrency: fixed?.currency ?? null,
  };
}

export function detailsOf({ details }: Pick<Node<'Element'>, 'details'>): Details {
  return JSON.parse(details ?? '{}') as Details;
}
