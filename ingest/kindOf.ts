import { DocumentKind } from '../graph/vocabulary';
import type { Classify } from '../inference/loadClassifier';

const WINDOW = 3000;
const MOST_WINDOWS = 5;
const SURE = 0.99;
/** Contracts often hold pages that read like a report, and reports seldom hold a page of contract. */
const SURE_VOTES = 3;

/**
 * Reads several places in a long document, because a contract may open with a cover note or a price list. One that
 * surely opens as a contract is one, however much of it is technical schedules.
 */
export async function kindOf(text: string, classify: Classify): Promise<DocumentKind> {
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
