/** The set phrases of a contract. Each is tried on a line's opening words, without its number. */
export const CONTENTS = /^(?:(?:table of )?contents|i ?n ?d ?e ?x)(?: \(?cont\w*['’.]?d?\)?)?:?$/i;
export const CONTENTS_COLUMNS =
  /^(?:(?:page|section|article|clause|no\.|title|subject|heading|number|description|-+(?!-)) ?){1,5}$/i;
export const LIST_OF_EXHIBITS =
  /^(?:(?:list|index|table) of )?(?:(?:exhibits|schedules|annexes|appendices|attachments)(?:,| and| &)? ?){1,3}:?$|^exhibit (?:index|list)$/i;
export const PARTIES_HEADING = /^(?:the )?parties:?$/i;
export const RECITALS_HEADING =
  /^(?:r ?e ?c ?i ?t ?a ?l ?s?|background(?: information| statement)?|preamble|premises|w ?i ?t ?n ?e ?s ?s ?e ?t ?h(?: that)?|whereas|preliminary statements?|introduction)\s?[:.,]?$/i;
export const RECITAL = /^(?:(?:recitals|witnesseth)\W+)?(?:and )?whereas\b/i;
export const OPENING =
  /^now,? therefore\b|\bagreed?s?\b.{0,80}\b(?:follows|following(?: terms\b.{0,30})?)\s?[:.]$|^(?:(?:now )?it is (?:hereby )?agreed|agreed terms|operative provisions|the parties agree)\b.{0,20}$/i;
export const OPENING_HEADING =
  /^(?:a ?g ?r ?e ?e ?m ?e ?n ?t ?s?|terms(?: and conditions| of agreement)?|amendments?)[:.]?$/i;
export const EXECUTION =
  /^(?:in (?:witness|testimony)\b|(?:as )?witness (?:the|our|my)\b|signatures?(?: page)?:?$|(?:very )?(?:sincerely|truly yours|yours (?:very )?(?:sincerely|truly|faithfully))\b|(?:best |kind |warm )?regards\b|\/s\/|by\s?:|signed (?:by|for|on behalf)\b|signed\s?:|executed (?:as|by|this|on|and)\b|.{0,120}\bha(?:ve|s) (?:duly )?(?:executed|signed|caused) this\b|.{0,40}\/s\/|accepted:?$|dated this\b|(?:agreed|accepted|acknowledged)(?: to)?(?:,| and| &) (?:agreed|accepted)\b|(?:agreed|accepted)(?: by| to)?:)/i;
export const FILLER =
  /^[[({]?(?:the )?(?:remainder|rest|balance) of (?:this |the )?page\b|^[[({]?(?:the )?signatures? (?:pages?\b.{0,120}|lines? .{0,30}|(?:appear|follow|on|begin|are|to)\b.{0,40})$|^[[({]?(?:this )?(?:page|space)? ?(?:is |has been )?(?:left )?intentionally (?:left )?blank|^(?:\w+['’]?s? )?initials?:? ?_*$|^exv?\d+w\d+\w*$|^\S+\.(?:htm|txt)$|^\[[^\]]{0,40}\b(?:signature|next page|following page)[^\]]{0,100}\]$|^EX-[\d.]\S* \d+ \S+\.(?:htm|txt).{0,150}$|^(?:QuickLinks|Back to Top|\(?continued\)?)\b.{0,60}$/i;
/** The lines that a filing puts above a contract: its file's name and caption, and its exhibit number. */
export const FILING_HEAD = /^EX-[\d.]\S* \d+ \S+\.(?:htm|txt)\b|^exhibit (?:\d[\w.()-]*|(?:\(\w{1,4}\))+)$/i;
const INSTRUMENT =
  'agreement|contract|amendment|addendum|lease|deed|licen[cs]e|plan|release|memorandum|indenture|guarant(?:y|ee)|terms (?:and|of)|statement of work|offer (?:letter|of)';
export const NAMES_INSTRUMENT = new RegExp(String.raw`\b(?:${INSTRUMENT})\b`, 'i');
export const REFERENCE =
  /^(?:(?:re|subject|our ref|your ref|ref(?:erence)?)\.?\s?:|(?:exhibit|ex-|ex\.) ?(?:no\. ?)?\(?\d[\w.()-]*(?: \(\w+\))?$|(?:\w+ )?(?:contract|agreement|file|loan|project|order) (?:no\.?|number|#):? ?\S+$)/i;
export const DATE_LEAD =
  /^\(?(?:this agreement is |(?:as )?amended and restated )?(?:(?:dated?|made|effective(?: date)?|entered into):? ?(?:as of|on)? ?(?:the|this)? ?)?$/i;
export const SALUTATION = /^(?:dear\b.{0,60}|(?:ladies and )?gentlemen|to whom it may concern)[:,]?$/i;
export const NOTE =
  /^[[(]?(?:drafting |explanatory |guidance )?notes?(?: to \w+)?\s?[:–-]|^\*{1,4} ?\p{L}|^\[redacted\]$/iu;

export const MEANS = String.raw`(?:(?:shall|will) )?(?:means?|ha(?:s|ve) the (?:same |respective )?meanings?|(?:is|are|be) defined|refers? to|includes?)\b`;
/** A paragraph whose job is to define a term. */
export const DEFINES = new RegExp(
  String.raw`^(?:[^.:"“]{2,60}[.:]\s+)?(?:(?:for (?:the )?purposes? of|as used|when(?:ever)? used|in this)\b[^"“]{0,70})?(?:the (?:term|word|phrase)s?\s+|an?\s+|the\s+)?["“][^"”]{1,80}["”][^.]{0,100}?\s${MEANS}|^(?:[^.:"“]{2,60}[.:]\s+)?(?:for (?:the )?purposes? of\b[^"“]{0,60})?(?:an?\s+)?["“][^"”]{1,60}["”](?:\s?[:–—-]|[^.]{0,40}\b(?:deemed to|occurs?|exists?)\b)|^definition of\b|^[^.]{2,50} defined\.|^(?:(?:for (?:the )?purposes? of|in this)\b[^,]{0,40}, )?(?:\p{Lu}[\p{L}'’-]*(?: of| in| and)? ){1,6}(?:shall mean|means(?! of)|(?:has|shall have) the meaning)\b`,
  'iu',
);

export const DETAILS = {
  COMPANY_NUMBER: /^\(?(?:ABN|ACN|ARBN|(?:company|registration|registered) (?:no\.?|number)):? ?[\d ]{6,16}\)?$/i,
  EMAIL: /^(?:e-?mail(?: address)?\s?:.{0,80}|\S{1,64}@\S{1,100})$/i,
  WEB: /^(?:(?:web(?:site)?|url)\s?: ?)?(?:https?:\/\/|www\.)\S+$/i,
  FAX: /^(?:(?:tele)?fax|facsimile|telecop(?:y|ier))\b(?:\s?(?:no\.?|number|#))?[\s:.#\d()+_[\]*-]*$|^[\d\s()+.-]{7,20}\(?fax\)?$/i,
  PHONE:
    /^(?:(?:tele)?phone|tel|ph|mobile)\b(?:\.?\s?(?:no\.?|number|#))?[\s:.#\d()+_[\]*-]*$|^\+?\(?\d{3}\)?[ .-]+\d{3}[ .-]\d{4}$/i,
  CONTACT: /^(?:att(?:ention|n)|contact(?: person| name)?|for the attention of)\b.{0,100}$/i,
};
export const ADDRESSEE =
  /^(?:(?:and |or )?if to\b|(?:with|and) (?:an? )?(?:\w+ )?cop(?:y|ies)\b|to (?:the )?[\p{L} ]{1,30}:|address\b.{0,20}:|c\/o\b)/iu;
export const POSTAL =
  /\b\d{1,6}\b.{0,40}\b(?:street|st|avenue|ave|road|rd|drive|dr|boulevard|blvd|lane|way|parkway|plaza|place|court|circle|highway|square|floor)\b|\b(?:suite|p\.? ?o\.? box) \d|\p{L}[,.]? \d{5}(?:-\d{4})?\b|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b/iu;
