import type { Values } from '../corpus/facts/valuesOf';
import type { Salary } from '../schema/contractFacts';

export function salaryOf({ salaryAmount, salaryCurrency, salaryPeriod, yearlySalary }: Values): Salary | null {
  return salaryAmount === null
    ? null
    : { amount: salaryAmount, currency: salaryCurrency, per: salaryPeriod, yearly: yearlySalary };
}
