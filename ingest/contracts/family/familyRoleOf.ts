import { FamilyRole } from '../../../graph/portfolioVocabulary';
import { oneLine } from '../../text/Range';
import { ATTACHMENT } from '../../text/wording';
import type { Structure } from '../readStructure';

/** A document says what it follows within this many characters. */
export const OPENING = 5000;

const RESTATES = /\brestate(?:d|ment)\b/i;
const ENDING_TITLE =
  /\b(?:termination|cancellation|non-?renewal|rescission)\b(?! (?:benefits?|protection|pay|and change|of employment and change))/i;
const CONDITIONAL_TITLE = /\b(?:change[- ](?:in|of)[- ]control|severance|plan)\b/i;
const CONTRACT = String.raw`(?:agreement|contract|lease|licen[cs]e)s?\b`;
/** The act of ending another contract, as opposed to a right to end one. */
export const ENDS = new RegExp(
  String.raw`(?<!\bthis (?:\w+ )?)${CONTRACT}[^.;]{0,200}?\b(?:(?:is|are) (?:hereby )?(?:terminated|cancell?ed)|(?:shall|will) (?:be terminated|terminate|end|expire|not be renewed)|terminates|ends)\b|\b(?:hereby|agrees? to|elects? to|notice (?:of|that)(?: \w+){0,5}) (?:terminat|cancel|not renew)\w*\b[^.;]{0,120}${CONTRACT}`,
  'i',
);
const HEREBY_ENDS = new RegExp(
  String.raw`(?<!\bthis (?:\w+ )?)${CONTRACT}[^.;]{0,200}\bis hereby terminated|\bhereby (?:terminates?|gives? (?:you )?notice (?:of termination|to terminate))\b[^.;]{0,120}${CONTRACT}`,
  'i',
);
const SCHEDULE_TITLE =
  /^(?:\w+ ){0,2}(?:schedule|annex(?:ure)?|appendix|attachment|rider|exhibit [a-z]\b|statement of work|sow\b|(?:work|task|purchase|service|change|call-off) order|order form)/i;
const BELONGS = new RegExp(
  String.raw`\b(?:to|under|part of|governed by|subject to|incorporated (?:in|into)|terms of) (?:the|that|our) [^.;]{0,80}(?:${CONTRACT}|terms\b)`,
  'i',
);
const SHORT = 8000;

/** `cites` says that its opening names another contract. */
export function familyRoleOf(
  { flow, paragraphs }: Structure,
  title: string | null,
  isAmendment: boolean,
  cites: boolean,
): FamilyRole {
  if (isAmendment) return /\band termination of\b/i.test(title ?? '') ? FamilyRole.TERMINATION : FamilyRole.AMENDMENT;
  if (RESTATES.test(title ?? '')) return FamilyRole.RESTATEMENT;
  const opening = oneLine(flow.slice(0, OPENING));
  // A filing's own "Exhibit 10.1" is no schedule's label.
  const headings = [
    title ?? '',
    ...paragraphs.slice(0, 3).map(({ text }) => oneLine(text).replace(/^[#*\s]+/, '')),
  ].filter((each) => each.length < 200 && !/^exhibit \(?\d/i.test(each));
  const titled =
    headings.some((each) => ENDING_TITLE.test(each) && !CONDITIONAL_TITLE.test(each) && !/^\W*\d/.test(each)) ||
    /\b(?:re|subject): [^.]{0,40}\b(?:termination|non-?renewal)\b/i.test(opening);
  if (cites && (titled ? ENDS.test(opening) : flow.length < SHORT && !title && HEREBY_ENDS.test(opening)))
    return FamilyRole.TERMINATION;

  const label = headings.find(
    (each) => SCHEDULE_TITLE.test(each) && (ATTACHMENT.test(each) || !/\bagreement$/i.test(each)),
  );
  const isWhole =
    /\bthis (?:[\w-]+ ){0,5}(?:agreement|contract|lease|plan)\b[^.]{0,60}\b(?:is made|is entered|made|entered|dated|between)\b/i.test(
      opening.slice(0, 1500),
    );
  const belongs =
    BELONGS.test(opening.slice(0, 1500)) || (ATTACHMENT.test(label ?? '') && (!title || SCHEDULE_TITLE.test(title)));
  const isOwnAgreement =
    isWhole || (/\bagreement$/i.test(title ?? '') && !SCHEDULE_TITLE.test(title!) && flow.length > SHORT);
  return label && belongs && !isOwnAgreement ? FamilyRole.SCHEDULE : FamilyRole.AGREEMENT;
}
