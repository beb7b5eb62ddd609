import type { Found } from '../../../corpus/facts/Findings';
import { ElementKind } from '../../../graph/vocabulary';
import { jurisdictionIn } from '../../text/jurisdictions';
import { readingOf } from './blanks';
import { firstSure, type Evidence } from './Evidence';

const FEDERATIONS = new Set<string | null | undefined>(['United States', 'Canada', 'Australia', 'United Kingdom']);

export function findGoverningLaw(evidence: Evidence): Found[] {
  const laws = evidence.tagged('LAW').map((span) => readingOf(span, jurisdictionIn));
  // Federal law is often named beside a state's.
  const law = firstSure(laws.filter((each) => !FEDERATIONS.has(each?.value))) ?? firstSure(laws);
  return law ? [{ kind: ElementKind.GOVERNING_LAW, ...law }] : [];
}
