import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXAMPLES } from './graph';

const PLAIN = readFileSync(join(EXAMPLES, 'contracts/kelderby-packaging-employment.txt'), 'utf8');

export const TWIST =
  'If the Employee is absent through illness on any day, he forfeits all salary for that year and shall repay what he has received.';
export const FRESH =
  'Outlays that the Employee reasonably makes on business journeys will be paid back once he hands in the receipts.';

/** An ordinary employment agreement with more clauses at the end of its last section. */
export function staffContract(...clauses: string[]) {
  return PLAIN.replace('The parties have signed', `${clauses.map((each, i) => `5.${i + 4} ${each}\n\n`).join('')}$&`);
}

/** The same form, for another employee. */
export function forEmployee(name: string, text: string) {
  return text.replaceAll('Yusuf Brannowick', name);
}
