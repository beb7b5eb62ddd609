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
