import { DocumentKind } from '../graph/vocabulary';
import type { Given } from '../ingest/Analysis';
import { givenFrom } from '../ingest/given';
import type { DocumentOptions } from './DocumentOptions';

const KINDS = new Map([
  ['contract', DocumentKind.CONTRACT],
  ['report', DocumentKind.REPORT],
]);

export function givenBy({ kind, ...said }: DocumentOptions & Omit<Given, 'kind'>): Given {
  if (kind !== undefined && !KINDS.has(kind)) throw new RangeError('The kind is "contract" or "report".');
  return givenFrom({ ...said, kind: kind && KINDS.get(kind) });
}
