import type { Found } from '../../../corpus/facts/Findings';
import { ElementKind } from '../../../graph/vocabulary';
import { plain } from '../../text/wording';
import { NAMES_INSTRUMENT } from '../lines/patterns';
import { readingOf } from './blanks';
import { firstSure, type Evidence } from './Evidence';

const LEGEND = /\bconfidential(?: treatment\b.*)?$|\bact of \d/i;
const EXHIBIT_NUMBER = /\bexhibit\b|\bform 10-[KQ]\b/i;
const CAPTION_REACH = 400;

export function findTitle(evidence: Evidence): Found[] {
  const all = evidence.tagged('TITLE').flatMap((span) => readingOf(span, titleOf) ?? []);
  const naming = all.filter(({ value }) => NAMES_INSTRUMENT.test(value ?? ''));
  // A filing's own caption stands above the exhibit's number, and the contract's heading below it.
  const headings = naming.filter(({ end }, i) => {
    const next = naming[i + 1];
    return (
      !next ||
      next.confidence < 0.7 ||
      next.start - end > CAPTION_REACH ||
      !EXHIBIT_NUMBER.test(evidence.structure.flow.slice(end, next.start))
    );
  });
  const title = firstSure(headings) ?? firstSure(all.filter(({ value }) => !LEGEND.test(value ?? '')));
  return title ? [{ kind: ElementKind.TITLE, ...title }] : [];
}

/** Without the dashes that underline each line of a heading, and once if a filing's caption repeats it. */
function titleOf(text: string): string {
  return plain(text.replace(/[-=]{3,}/g, ' '))
    .replace(/[\s,:;-]+$/, '')
    .replace(/^(.+) (?:\d )?\1$/i, '$1');
}
