import type { Found } from '../../../corpus/facts/Findings';
import { ElementKind } from '../../../graph/vocabulary';
import { oneLine } from '../../text/Range';
import { isPlaceholder } from './blanks';
import type { Evidence } from './Evidence';

const CHANGE = /\b(?:amendment|amendatory|addendum|modification|variation|extension|supplement|waiver)\b/i;
const RESTATES = /\bamend(?:ed|ment)\s+(?:and|&)\s+restate|\brestate(?:d|ment)\b/i;
const AMENDS =
  /\b(?:is|are|shall be|will be) (?:hereby )?(?:further )?(?:amended|modified|deleted|revised)(?:,? effective [^,]{0,40},[^,]{0,6},?)? (?:as follows|by (?:add|delet|insert|replac|substitut|strik)|to (?:read|add|provide|reflect)|in (?:its|their) entirety|and replaced)|\bhereby (?:amend|modif)|^.{0,200}\bamendment (?:no\. \d+ )?to\b|\b(?:this|the following) (?:letter |agreement )?(?:\w+ ){0,9}(?:amends|to amend|amendments? (?:to|of))\b|\bexcept as (?:\w+ ){0,3}(?:amended|modified)\b/i;
/** "Form of ...", or nothing where a name should be, as in `and (the "Executive")`. */
const UNFILLED =
  /^.{0,200}\bform of\b|\b(?:between|and|dear)[\s:]*(?:_{3,}|\[[^\]*]{0,40}\])|\b(?:between|and) (?:, an? |,? ?\((?:the |hereinafter )?["“])/i;
const OPENING = 6000;
const SHORT = 12_000;

/** It changes another contract and does not stand alone. A restatement is a whole contract. */
export function isAmendment({ structure: { flow } }: Evidence, elements: readonly Found[]): boolean {
  const title = elements.find(({ kind }) => kind === ElementKind.TITLE)?.value;
  if (title && CHANGE.test(title)) return !RESTATES.test(title.replace(/\b(?:to|of)\b.*/i, ''));
  if (title && RESTATES.test(title)) return false;
  const opening = oneLine(flow.slice(0, OPENING));
  const selfNamed = /\bthis (?:\w+ )?(?:amendment|addendum)\b(?! and restate)/i.test(opening.slice(0, 1500));
  return (
    selfNamed ||
    ((!title || flow.length < SHORT) &&
      AMENDS.test(opening) &&
      !/\bagreement (?:is|shall be) (?:hereby )?amended and restated/i.test(opening))
  );
}

/** A party is still to be filled in. */
export function isTemplate(evidence: Evidence, elements: readonly Found[]): boolean {
  const named = elements.filter(({ kind }) => kind === ElementKind.PARTY).length;
  const blanks = evidence.spans.filter(({ text }) => isPlaceholder(text));
  const opening = oneLine(evidence.structure.flow.slice(0, OPENING)).slice(0, 2000);
  return (
    named < 2 &&
    (UNFILLED.test(opening) ||
      blanks.some(({ tag }) => tag === 'ORGANIZATION' || tag === 'PERSON' || blanks.length > 1))
  );
}
