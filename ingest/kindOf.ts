import { DocumentKind } from '../graph/vocabulary';
import type { Classify } from '../inference/loadClassifier';

const WINDOW = 3000;
const MOST_WINDOWS = 5;
const SURE = 0.99;
/** Contracts often hold pages that read like a report, and reports seldom hold a page of contract. */
const SURE_VOTES = 3;
/** A side letter and a loose schedule have too few of a contract's words for the classifier. */
const SHORT_PAPERS = [
  [/^\s*dear\s/im, /\b(?:agreement|contract|offer\s+letter|lease)\s+dated\b/i],
  [
    /^\W*(?:schedule|annex|appendix|exhibit|attachment) (?:[A-Z]|\d{1,2})\b(?!\.\d)/i,
    /\bshall\b|\b(?:agreement|contract|lease)\s+dated\b/i,
  ],
];

/**
 * Reads several places in a long document, because a contract may open with a cover note or a price list. One that
 * surely opens as a contract is one, however much of it is technical schedules.
 */
export async function kindOf(text: string, classify: Classify): Promise<DocumentKind> {
  if (text.length < WINDOW && SHORT_PAPERS.some((signs) => signs.every((sign) => sign.test(text))))
    return DocumentKind.CONTRACT;
  const windows = Math.min(MOST_WINDOWS, Math.max(1, Math.floor(text.length / WINDOW)));
  let lean = 0;
  for (let i = 0; i < windows; i++) {
    const found = await classify(text.slice(Math.floor((i * text.length) / windows)));
    if (!found) continue;
    const isContract = (found.label as DocumentKind) === DocumentKind.CONTRACT;
    const isSure = isContract && found.confidence >= SURE;
    if (isSure && i === 0) return DocumentKind.CONTRACT;
    lean += (isSure ? SURE_VOTES : isContract ? 1 : -1) * (found.confidence - 0.5);
  }
  return lean > 0 ? DocumentKind.CONTRACT : DocumentKind.REPORT;
}
