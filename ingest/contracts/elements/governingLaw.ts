import type { Found } from '../../../corpus/facts/Findings';
import { ElementKind } from '../../../graph/vocabulary';
import { jurisdictionIn } from '../../text/jurisdictions';
import { readingOf } from './blanks';
import { firstSure, type Evidence } from './Evidence';

const FEDERATIONS = new Set<string | null | undefined>(['United States', 'Canada', 'Australia', 'United Kingdom']);
const OF_ITSELF = /\bthis (?:\w+ )?(?:amendment|addendum|agreement|deed|letter|variation|modification)\b/i;

export function findGoverningLaw(evidence: Evidence): Found[] {
  const laws = evidence.tagged('LAW').map((span) => readingOf(span, jurisdictionIn));
  // Federal law is often named beside a state's.
  const law = firstSure(laws.filter((each) => !FEDERATIONS.has(each?.value))) ?? firstSure(laws);
  if (!law) return [];
  const ofItself = OF_ITSELF.test(evidence.before(law)) && !/\bthe (?:\w+ )?agreement\b/i.test(evidence.before(law));
  return [{ kind: ElementKind.GOVERNING_LAW, ...law, ...(ofItself && { ofItself }) }];
}
