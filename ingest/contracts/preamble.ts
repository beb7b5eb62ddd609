import { readMarker } from '../text/marker';
import type { Passage } from '../text/Range';
import { DUTY, isProse } from '../text/wording';
import { OPENING, RECITAL, RECITALS_HEADING } from './lines/patterns';

const BETWEEN =
  /\b(?:agreement|contract|amendment|addendum|lease|deed|licen[cs]e|made|entered into|dated)\b.{0,400}\b(?:between|among(?:st)?)\b|^(?:by and )?(?:between|parties)\b/i;
const ENTERS = /\b(?:enter(?:s|ed)? into|is made)\b/i;
const DEFINES = /\([^()]{0,40}["“]/;
const LONGEST_PARTY_LIST = 12;

/**
 * The sentences that introduce the parties, as a first and last index, or -1 twice. One that defines
 * its terms is preferred to a cover page's bare "between".
 */
export function findPreamble(
  sentences: readonly Passage[],
  bodies: readonly string[],
): { first: number; last: number } {
  let bare = { first: -1, last: -1 };
  let duties = 0;
  for (const [first, body] of bodies.entries()) {
    if (RECITAL.test(body)) break;
    const head = body.slice(0, 700);
    const isClause = readMarker(sentences[first]?.text ?? '') && DUTY.test(head);
    if (!isClause && introducesParties(head)) {
      let last = first;
      while (last < first + LONGEST_PARTY_LIST && isUnfinished(bodies[last] ?? '', bodies[last + 1])) last++;
      if (bodies.slice(first, last + 1).some((each) => DEFINES.test(each))) return { first, last };
      if (bare.first < 0 && !/\b(?:shall|will)\b/.test(head)) bare = { first, last };
    }
    // What comes before a preamble is not scored, so it must not be clauses.
    if (OPENING.test(body) || (isProse(head) && DUTY.test(head) && (isClause || ++duties > 1))) break;
  }
  return bare;
}

function introducesParties(head: string): boolean {
  if (/^(?:re|subject)\s?:/i.test(head)) return false;
  if (DEFINES.test(head)) return BETWEEN.test(head) || ENTERS.test(head);
  return BETWEEN.test(head) && (isProse(head) || /:$|^\w+$/.test(head));
}

function isUnfinished(body: string, next: string | undefined): boolean {
  if (
    next === undefined ||
    [RECITALS_HEADING, RECITAL, OPENING, DUTY, /^this\b/i].some((pattern) => pattern.test(next))
  )
    return false;
  if (OPENING.test(body)) return false;
  return /^and\b/i.test(next) || (body.endsWith(')') ? DEFINES.test(next) : !/\.["”)]?$/.test(body));
}
