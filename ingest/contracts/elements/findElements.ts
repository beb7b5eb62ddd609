import { ElementKind } from '../../../graph/vocabulary';
import { withoutMarker } from '../../text/marker';
import { plain } from '../../text/wording';
import { isOperative } from '../Paragraph';
import { findPreamble } from '../preamble';
import type { Structure } from '../readStructure';
import { findContractDates } from './dates';
import type { Element, Role } from './Element';
import { findGoverningLaw } from './governingLaw';
import { findParties } from './parties';
import { findTitle } from './title';

const LATEST_PREAMBLE = 1500;
const FINDERS = [findTitle, findParties, findContractDates, findGoverningLaw];

/** A rule has no confidence of its own, so each gives its precision on CUAD's training contracts. */
export const RULE_PRECISION: Record<ElementKind, number> = {
  [ElementKind.TITLE]: 0.75,
  [ElementKind.PARTY]: 0.83,
  [ElementKind.AGREEMENT_DATE]: 0.86,
  [ElementKind.EFFECTIVE_DATE]: 0.87,
  [ElementKind.TERMINATION_DATE]: 0.81,
  [ElementKind.GOVERNING_LAW]: 0.97,
};

/** In reading order. */
export function findElements({ flow: text, sentences, paragraphs }: Structure): Element[] {
  const opening = sentences.slice(0, LATEST_PREAMBLE);
  const span = findPreamble(
    opening,
    opening.map((sentence) => plain(withoutMarker(sentence.text))),
  );
  const roles = sentences.map(({ paragraph }, i): Role => {
    if (i <= span.last) return i >= span.first ? 'preamble' : 'other';
    return isOperative(paragraphs[paragraph]!) ? 'operative' : 'other';
  });
  const [first, last] = [sentences[span.first], sentences[span.last]];
  const preamble = first && last && { start: first.start, end: last.end };
  return FINDERS.flatMap((find) => find({ text, sentences, roles, preamble })).sort((a, b) => a.start - b.start);
}
