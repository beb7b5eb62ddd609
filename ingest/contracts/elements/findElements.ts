import { ElementKind } from '../../../graph/vocabulary';
import type { Sentence } from '../../text/sentences';
import type { Role } from '../operativeText';
import { findContractDates } from './dates';
import type { Element } from './Element';
import { findGoverningLaw } from './governingLaw';
import { findParties } from './parties';
import { findTitle } from './title';

const FINDERS = [findTitle, findParties, findContractDates, findGoverningLaw];

/** A rule has no confidence of its own, so each gives its precision on CUAD's training contracts. */
export const RULE_PRECISION: Record<ElementKind, number> = {
  [ElementKind.TITLE]: 0.77,
  [ElementKind.PARTY]: 0.82,
  [ElementKind.AGREEMENT_DATE]: 0.85,
  [ElementKind.EFFECTIVE_DATE]: 0.87,
  [ElementKind.TERMINATION_DATE]: 0.81,
  [ElementKind.GOVERNING_LAW]: 0.97,
};

/** In reading order. */
export function findElements(text: string, sentences: readonly Sentence[], roles: readonly Role[]): Element[] {
  const first = sentences[roles.indexOf('preamble')];
  const last = sentences[roles.lastIndexOf('preamble')];
  const preamble = first && last && { start: first.start, end: last.end };
  return FINDERS.flatMap((find) => find({ text, sentences, roles, preamble })).sort((a, b) => a.start - b.start);
}
