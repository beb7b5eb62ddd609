import type { Found } from '../../../corpus/facts/Findings';
import { ElementKind } from '../../../graph/vocabulary';
import { plain } from '../../text/wording';
import { readingOf } from './blanks';
import { firstSure, type Evidence } from './Evidence';

export function findRole(evidence: Evidence): Found[] {
  const role = firstSure(evidence.tagged('ROLE').map((span) => readingOf(span, roleOf)));
  return role ? [{ kind: ElementKind.EMPLOYMENT_ROLE, ...role }] : [];
}

function roleOf(text: string): string {
  return plain(text.replace(/-{3,}|["“”]/g, ' ')).replace(/(?:[\s,:;-]|\b(?:and|of|the)\b)+$/, '');
}
