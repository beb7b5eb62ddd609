import { PERPETUAL, renewalText, UNTIL_EVENT, type Found } from '../../../corpus/facts/Findings';
import { ElementKind, ElementStatus } from '../../../graph/vocabulary';
import { durationOf } from '../../text/durations';
import { overlap, type Range } from '../../text/Range';
import { readingOf } from '../elements/blanks';
import { firstSure, type Evidence } from '../elements/Evidence';
import { stating, type Limiting } from './limitsIn';
import { findNoticePeriod } from './noticePeriod';
import { renewalIn, RENEWALS } from './renewal';

const LEAST = { term: 0.3, renewal: 0.4 };
const EXTENDS =
  /\b(?:extend|extension|renew)\w*\b[^.;]{0,80}\b(?:for|by|of)(?: (?:an?|additional|further|another|period|term|of))*$/i;

const NO_RENEWAL =
  /\b(?:agreement|term|it|and) (?:shall|will) (?:not|no longer) (?:be )?(?:automatically )?renew(?![^.;]{0,60}\b(?:if|unless)\b)|\bno further (?:automatic )?renewals?\b/i;
const RECURS = /^(?!.*\bexercis).*\b(?:automatic|successive|option|thereafter|year.to.year)/i;
const RENEWED = /\b(?:hereby exercises?|(?:have|has) agreed to (?:renew|extend))\b/i;
const PERIODIC =
  /\b(?:is|runs|continues?)\s+(?:on\s+a\s+|from\s+)?(?:month|year).to.(?:month|year)(?:\s+basis)?,?\s+(?:starting|beginning|commencing|from)\b/i;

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

  const stopped = amends ? sentences.find(({ words }) => NO_RENEWAL.test(words)) : undefined;
  if (stopped) return [...term, stated(ElementKind.RENEWAL, { ...stopped, confidence: LEAST.renewal }, 'none')];
  // The extension that an amendment makes is not also a renewal to come.
  const others = sentences
    .filter(({ words }) => !amends || !RENEWED.test(words))
    .filter((each) => !amends || !(length ?? end) || !overlap(each, (length ?? end)!) || RECURS.test(each.words));
  const [renews] = [
    ...stating(others, 0.5, 'automatic', 'indefinite', 'option'),
    ...stating(others, LEAST.renewal, ...RENEWALS),
  ];
  // "Until terminated" alone is a term with no end, and no renewal of one.
  const isOpen = term[0]?.value === PERPETUAL && renews?.chances.indefinite === renews?.confidence;
  if (!renews || isOpen) return [...term, ...(amends ? findNoticePeriod(sentences, undefined) : [])];

  const following = sentences.filter(({ index }) => index > renews.index && index <= renews.index + 2);
  const renewal = renewalIn(renews, length?.value ?? null, following.map(({ words }) => words).join(' '));
  const isPeriodic =
    !amends &&
    !length &&
    !end &&
    renewal.length &&
    PERIODIC.test(evidence.structure.flow.slice(Math.max(0, renews.start - 200), renews.end));
  return [
    ...(isPeriodic ? firstPeriod(renews, renewal.length!) : term),
    { ...stated(ElementKind.RENEWAL, renews, renewalText(renewal)), renewal },
    ...findNoticePeriod(sentences, renews),
  ];
}

type Stating = Range & { confidence: number };

function stated(kind: ElementKind, { start, end, confidence }: Stating, value: string): Found {
  return { kind, start, end, confidence, value, status: ElementStatus.STATED };
}

/** A contract that is from month to month from its start has a first term of one month. */
function firstPeriod(sentence: Stating, length: string): Found[] {
  const term = stated(ElementKind.TERM, sentence, length);
  return [
    term,
    {
      ...term,
      kind: ElementKind.TERMINATION_DATE,
      value: null,
      status: ElementStatus.COMPUTED,
      term: { length, from: 'effective' },
    },
  ];
}

function openTerm(sentences: readonly Limiting[]): Found[] {
  const [surest] = stating(sentences, LEAST.term, 'perpetual', 'event', 'fixed');
  if (!surest) return [];
  const { chances, confidence } = surest;
  if (chances.fixed === confidence) return [];
  return [
    stated(ElementKind.TERM, surest, chances.perpetual >= Math.min(0.5, chances.event) ? PERPETUAL : UNTIL_EVENT),
  ];
}
