import { FamilyRole } from '../../../graph/portfolioVocabulary';
import { oneLine, type Passage } from '../../text/Range';
import { ATTACHMENT, plain } from '../../text/wording';
import type { Structure } from '../readStructure';

/** A document says what it follows within this many characters. */
export const OPENING = 5000;

const RESTATES = /\brestate(?:d|ment)\b/i;
const ENDING_TITLE =
  /\b(?:termination|cancellation|non-?renewal|rescission)\b(?! (?:benefits?|protection|pay|and change|of employment and change))/i;
const CONDITIONAL_TITLE = /\b(?:change[- ](?:in|of)[- ]control|severance|plan)\b/i;
const CONTRACT = String.raw`(?:agreement|contract|lease|licen[cs]e|statement of work|order)s?\b`;
const ANOTHER = String.raw`(?<!\bthis (?:\w+ )?)${CONTRACT}[^.;]{0,200}?`;
const NOTICE = String.raw`\b(?:hereby (?:terminates?|cancels?)\b|(?:gives?|serves?|is|as|constitutes) (?:\S+ ){0,5}notice (?:of termination|to terminate|of non-?renewal|that [^.;]{0,100}\b(?:terminat|not (?:be )?renew)))`;
/** The act of ending another contract, as opposed to a right to end one. */
export const ENDS = new RegExp(
  String.raw`${ANOTHER}\b(?:(?:is|are) (?:hereby )?(?:terminated|cancell?ed)|(?:shall|will) (?:\w+ )?(?:be terminated|terminate|end|expire|not be renewed)|terminates|ends)\b|\b(?:agrees? to|elects? to) (?:terminat|cancel|not renew)\w*\b[^.;]{0,120}${CONTRACT}|${NOTICE}`,
  'i',
);
const HEREBY_ENDS = new RegExp(
  String.raw`${ANOTHER}\bis hereby terminated|(?<!\b(?:may|if|unless|until|party)\b[^.;]{0,30})${NOTICE}`,
  'i',
);
const CHANGES =
  /\b(?:is|are|will be|shall be) (?:hereby )?(?:changed|increased|reduced|extended|varied|deleted|renewed) (?:from|to|until|by|for)\b|\b(?:hereby exercises?\b[^.;]{0,40}\boption|(?:have|has|hereby) agreed?) to (?:renew|extend)\b|\ball other terms\b[^.;]{0,60}\b(?:unchanged|the same|full force)/i;
const LETTER = /^\W*notice of\b|\bdear\b|\byours (?:faithfully|sincerely|truly)\b|\bsincerely\b/i;
const SCHEDULE_TITLE =
  /^(?:\w+ ){0,2}(?:schedule|annex(?:ure)?|appendix|attachment|rider|exhibit [a-z]\b|statement of work|sow\b|(?:work|task|purchase|service|change|call-off) order|order form)/i;
const BELONGS = new RegExp(
  String.raw`\b(?:to|under|part of|governed by|subject to|incorporated (?:in|into)|terms of) (?:the|that|our) [^.;]{0,80}(?:${CONTRACT}|terms\b)`,
  'i',
);
const WHOLE =
  /\bthis (?:[\w-]+ ){0,5}(?:agreement|contract|lease|plan)\b[^.]{0,60}\b(?:is made|is entered|made|entered|dated|between)\b/i;
const PARTING = /\b(?:separation|settlement|release)\b/i;
const IS_ENDED = /^[^.;]{0,120}\b(?:is|shall be) (?:hereby )?terminated\b/i;
const SHORT = 8000;

export interface Role {
  familyRole: FamilyRole;
  /** The line that says so, where it is not the title. */
  heading?: Passage;
}

/** `named` is the other contracts that its opening names. */
export function familyRoleOf(
  { flow, paragraphs }: Structure,
  title: string | null,
  isAmendment: boolean,
  named: readonly { date: string | null; after: string }[],
): Role {
  if (isAmendment)
    return { familyRole: /\band termination of\b/i.test(title ?? '') ? FamilyRole.TERMINATION : FamilyRole.AMENDMENT };
  const opening = oneLine(flow.slice(0, OPENING));
  // A filing's own "Exhibit 10.1" is no schedule's label.
  const headings = paragraphs
    .slice(0, 3)
    .map(({ start, end, text }) => ({ start, end, text: plain(text.slice(0, 400)) }))
    .filter(({ text }) => text.length < 200 && !/^(?:exhibit \(?|\W*)\d/i.test(text));
  const isEnding = (text: string): boolean => ENDING_TITLE.test(text) && !CONDITIONAL_TITLE.test(text);
  const ending = headings.find(({ text }) => isEnding(text));
  const isNote =
    flow.length < SHORT && named.some(({ date }) => date) && (LETTER.test(opening) || !WHOLE.test(opening));
  const saysEnding =
    ending || isEnding(title ?? '') || /\b(?:re|subject): [^.]{0,40}\b(?:termination|non-?renewal)\b/i.test(opening);
  if (named.length > 0 && (saysEnding ? ENDS.test(opening) : isNote && HEREBY_ENDS.test(opening)))
    return { familyRole: FamilyRole.TERMINATION, heading: isEnding(title ?? '') ? undefined : ending };
  if (PARTING.test(title ?? '') && named.some(({ date, after }) => date && IS_ENDED.test(after)))
    return { familyRole: FamilyRole.TERMINATION };
  if (isNote && LETTER.test(opening) && CHANGES.test(opening)) return { familyRole: FamilyRole.AMENDMENT };

  const isLabel = (text: string): boolean =>
    SCHEDULE_TITLE.test(text) && (ATTACHMENT.test(text) || !/\bagreement$/i.test(text));
  const heading = isLabel(title ?? '') ? undefined : headings.find(({ text }) => isLabel(text));
  const isOwnAgreement =
    WHOLE.test(opening.slice(0, 1500)) || (heading && /\bagreement$/i.test(title ?? '') && flow.length > SHORT);
  const belongs =
    BELONGS.test(opening.slice(0, 1500)) || [title, heading?.text].some((each) => ATTACHMENT.test(each ?? ''));
  if ((heading ?? isLabel(title ?? '')) && belongs && !isOwnAgreement)
    return { familyRole: FamilyRole.SCHEDULE, heading };
  return { familyRole: RESTATES.test(title ?? '') ? FamilyRole.RESTATEMENT : FamilyRole.AGREEMENT };
}
