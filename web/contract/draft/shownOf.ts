import type { DraftReviewQuery } from '../../api/operations';
import type { Finding } from '../findings/Finding';
import {
  fromAnswer,
  fromDeviation,
  fromElement,
  fromObligation,
  fromRarest,
  fromSentences,
  fromSlip,
  fromWording,
} from '../findings/findingsFrom';
import type { Gap } from '../findings/MissingClauses';
import { ELEMENT_KINDS, factOf, orNotFound, standingOf, type Fact } from '../panels/Fact';

export interface Shown {
  facts: Fact[];
  findings: Finding[];
  gaps: Gap[];
}

export function shownOf(review: DraftReviewQuery['review']): Shown {
  const elements = [...review.elements, ...review.limits];
  const stated = ELEMENT_KINDS.flatMap((kind) =>
    orNotFound(kind, elements.filter((each) => each.kind === kind).map(factOf)),
  );
  return {
    facts: [
      { label: 'Type', value: review.contractType ?? 'Unknown', note: review.isAmendment ? 'amendment' : undefined },
      ...stated,
      ...standingOf(review.dates, stated),
    ],
    findings: [
      ...fromWording(review),
      ...elements.map((each) => fromElement(each)),
      ...review.answers.flatMap(fromAnswer),
      ...review.rarestClauses.map((each) => fromRarest(each)),
      ...fromSentences(review.sentences, review.rarestClauses),
      ...review.deviations.map(fromDeviation),
      ...review.slips.map(fromSlip),
      ...review.keyObligations.map(fromObligation),
    ],
    gaps: review.missingClauses,
  };
}
