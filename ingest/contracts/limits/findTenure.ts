import { PERPETUAL, renewalText, UNTIL_EVENT, type Found } from '../../../corpus/facts/Findings';
import { ElementKind, ElementStatus } from '../../../graph/vocabulary';
import { durationOf } from '../../text/durations';
import { readingOf } from '../elements/blanks';
import { firstSure, type Evidence } from '../elements/Evidence';
import { stating, type Limiting } from './limitsIn';
import { findNoticePeriod } from './noticePeriod';
import { renewalIn, RENEWALS } from './renewal';

const LEAST = { term: 0.3, renewal: 0.4 };
const EXTENDS =
  /\b(?:extend|extension|renew)\w*\b[^.;]{0,80}\b(?:for|by|of)(?: (?:an?|additional|further|another|period|term|of))*$/i;

/** The length of the first term or that it has none, how it renews, and the notice that this takes. */
export function findTenure(
  evidence: Evidence,
  sentences: readonly Limiting[],
  end: Found | undefined,
  amends: boolean,
): Found[] {
  const length = firstSure(evidence.tagged('TERM').map((span) => readingOf(span, durationOf)));
  const extension = amends && length !== undefined && EXTENDS.test(evidence.before(length));
  const term = length
    ? [{ kind: ElementKind.TERM, ...length, ...(extension && { extension }) }]
    : end
      ? []
      : openTerm(sentences);

  const renews = [
    ...stating(sentences, 0.5, 'automatic', 'indefinite', 'option'),
    ...stating(sentences, LEAST.renewal, ...RENEWALS),
  ][0];
  // "Until terminated" alone is a term with no end, and no renewal of one.
  const isOpen = term[0]?.value === PERPETUAL && renews?.chances.indefinite === renews?.confidence;
  if (!renews || isOpen) return [...term, ...(amends ? findNoticePeriod(sentences, undefined) : [])];
  const renewal = renewalIn(renews, length?.value ?? null);
  const { start, end: last, confidence } = renews;
  return [
    ...term,
    {
      kind: ElementKind.RENEWAL,
      start,
      end: last,
      confidence,
      value: renewalText(renewal),
      status: ElementStatus.STATED,
      renewal,
    },
    ...findNoticePeriod(sentences, renews),
  ];
}

function openTerm(sentences: readonly Limiting[]): Found[] {
  const [surest] = stating(sentences, LEAST.term, 'perpetual', 'event', 'fixed');
  if (!surest) return [];
  const { start, end, chances, confidence } = surest;
  if (chances.fixed === confidence) return [];
  const value = chances.perpetual >= Math.min(0.5, chances.event) ? PERPETUAL : UNTIL_EVENT;
  return [{ kind: ElementKind.TERM, start, end, confidence, value, status: ElementStatus.STATED }];
}
