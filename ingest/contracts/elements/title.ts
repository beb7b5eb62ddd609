import type { Found } from '../../../corpus/facts/Findings';
import { ElementKind } from '../../../graph/vocabulary';
import { plain } from '../../text/wording';
import { readingOf } from './blanks';
import { firstSure, type Evidence } from './Evidence';

export function findTitle(evidence: Evidence): Found[] {
  const title = firstSure(evidence.tagged('TITLE').map((span) => readingOf(span, titleOf)));
  return title ? [{ kind: ElementKind.TITLE, ...title }] : [];
}

/** Without the rule of dashes that underlines each line of a heading. */
function titleOf(text: string): string {
  return plain(text.replace(/[-=]{3,}/g, ' ')).replace(/[\s,:;-]+$/, '');
}
