/** The set phrases that mark the frame around a contract's operative text. */
export const CONTENTS = /^(?:table of )?contents$/i;
export const RECITALS_HEADING =
  /^(?:r ?e ?c ?i ?t ?a ?l ?s?|background|w ?i ?t ?n ?e ?s ?s ?e ?t ?h(?: that)?|whereas|preliminary statements?)\s?[:.]?$/i;
export const RECITAL = /^(?:(?:recitals|witnesseth)\W+)?whereas\b/i;
export const OPENING =
  /^now,? therefore\b|\bagreed?s?\b.{0,80}\b(?:follows|following)\s?[:.]$|^(?:it is (?:hereby )?agreed|agreed terms|operative provisions)\b.{0,20}$/i;
export const EXECUTION =
  /^(?:in witness\b|signatures?:?$|(?:very )?(?:sincerely|truly yours|yours (?:very )?(?:sincerely|truly|faithfully))\b|(?:best|kind) regards|\/s\/|by\s?:|signed (?:by|for|on behalf)\b|signed\s?:|executed (?:as a deed|by)\b|(?:agreed|accepted)(?: to)? and (?:agreed|accepted)\b)/i;
export const NOTE = /^\(?(?:the )?(?:remainder|rest) of (?:this |the )?page\b|^\(?signatures? (?:page|appear|follow)/i;
export const DUTY = /\b(?:shall|will|must|may|agrees?|means|hereby)\b/i;
/** What a letter says out of politeness. */
export const COURTESY =
  /^(?:dear|congratulations|thank you|welcome)\b|\b(?:feel free to|(?:not|don['’]t) hesitate|you have any (?:\w+ )?questions|look(?:ing)? forward to|(?:we|I)(?: are| am|['’]re|['’]m) (?:\w+ )?(?:excited|confident)|(?:we|I) hope)\b/i;
