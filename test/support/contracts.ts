import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { EXAMPLES } from './graph';

export function exampleFiles(folder: 'contracts' | 'reports') {
  return readdirSync(join(EXAMPLES, folder)).map((name) => join(EXAMPLES, folder, name));
}

/** A short lease. Each number gives other words, and so another fingerprint. */
export function lease(n: number, extra = '') {
  return `LEASE AGREEMENT

This Lease Agreement is made on March 3, 2024 between Quillon Estates Ltd (the "Landlord") and Tenant${n} Stores, Inc. (the "Tenant").

1. Rent. The Tenant shall pay the rent on day ${n} of each quarter without deduction.

2. Repairs. The Tenant shall keep unit ${n} in good repair. ${extra}
`;
}

/** A short contract between two parties, each given as the preamble introduces it. */
export function agreement(first: string, second: string, ...clauses: string[]) {
  const body = ['The Supplier shall deliver the goods within ten days of each order.', ...clauses];
  return `SUPPLY AGREEMENT

This Supply Agreement is made on March 3, 2024 between ${first} (the "Supplier") and ${second} (the "Customer").

${body.map((clause, i) => `${i + 1}. ${clause}`).join('\n\n')}
`;
}

export function employment(company: string, person: string, ...clauses: string[]) {
  return agreement(company, person, ...clauses)
    .replace('SUPPLY', 'EMPLOYMENT')
    .replace('This Supply', 'This Employment')
    .replace('"Supplier"', '"Company"')
    .replace('"Customer"', '"Employee"')
    .replace(/The Supplier shall.*/, 'The Employee shall devote all working time to the business of the Company.');
}
