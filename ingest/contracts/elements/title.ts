import type { Found } from '../../../corpus/facts/Findings';
import { ElementKind } from '../../../graph/vocabulary';
import { plain } from '../../text/wording';
import { NAMES_INSTRUMENT } from '../lines/patterns';
import { readingOf } from './blanks';
import { firstSure, type Evidence } from './Evidence';

export function findTitle(evidence: Evidence): Found[] {
  const titles = evidence.tagged('TITLE').map((span) => readingOf(span, titleOf));
  const title = firstSure(titles.filter((each) => NAMES_INSTRUMENT.test(each?.value ?? ''))) ?? firstSure(titles);
  return title ? [{ kind: ElementKind.TITLE, ...title }] : [];
}

/** Without the dashes that underline each line of a heading, and once if a filing's caption repeats it. */
function titleOf(text: string): string {
  return plain(text.replace(/[-=]{3,}/g, ' ')).replace(/[\s,:;-]+$/, '').replace(/^(.+) \1$/i, '$1');
}
