import { wordSet } from '../../text/wording';
import type { Candidate } from '../categories/candidatesOf';
import { stemsOf, withPairs } from '../wordFeatures';

/** What a sentence may say of a contract's limits in time and in money. */
export type Limit =
  | 'fixed'
  | 'perpetual'
  | 'event'
  | 'automatic'
  | 'indefinite'
  | 'option'
  | 'mutual'
  | 'notice'
  | 'cap'
  | 'exclusion'
  | 'exception';

type Worded = Pick<Candidate, 'words' | 'headings' | 'leadIn'>;

const OF_TIME =
  /\b(?:(?:non-?)?renew|extend|extens|prolong|perpetu|indefinite|at[- ]will|evergreen|expir|duration|continue|remain|valid|in (?:full )?(?:force|effect)|(?:term|terminates?|end(?:s|ing)?|until|before|lasts?|runs?|rolls?)\b)/i;
const OF_MONEY =
  /\b(?:liab|damages|consequential|(?:lost|loss of) profit|(?:this|the|that) (?:cap|limit)|foregoing limit|(?:the most|no more than|not more than)\b.{0,60}\b(?:pay|owe|recover|claim)|(?:owe|recover)\b)/i;
const MOST_CHARACTERS = 2000;
const REACH = 6;

/** Stems that tell most by the order in which they come, however many words lie between them. */
const SIGNS = wordSet(
  `agreement contract term employ renew extend extens automat option right elect may mutual agre until unless termin
   notic prior befor expir end continu thereaft success addit year month day initi commenc perpetu indefinit surviv not no
   warranti confidenti licens liabil liabl exceed limit aggreg maximum amount fee paid $ damag consequenti except appli
   noth exclud insur forego`,
);

const ITSELF = String.raw`\b(?:this (?:\w+ ){0,2}(?:agreement|contract|lease|deed|order|work)|the (?:\w+ )?(?:agreement|contract|term|period)|employment|subscription|it)\b`;
const RENEW = String.raw`\b(?:renew|extend|prolong|roll)`;
/** Rules whose matches the model weighs, beside the words. */
const CUES = Object.entries({
  lasts: String.raw`${ITSELF}[^;]{0,170}\b(?:continue|remain|effect|force|valid|last|run|be|is|has)\w* [^;]{0,60}\b(?:for|of) [^;]{0,45}\b(?:years?|months?)\b`,
  ends: String.raw`${ITSELF}[^;]{0,170}\b(?:until|through|to|(?:end|expir|terminat)\w*(?: on)?) (?:the )?(?:\w+ (?:day of )?)?(?:\w+ ?,? (?:19|20)\d\d|\w+ (?:\(\w+\) )?anniversary)`,
  untilEnded: String.raw`${ITSELF}[^;]{0,170}\b(?:continue|remain|effect|force|valid|last)[^;\d]{0,70}\b(?:until|unless) (?:and until )?(?:it is |otherwise |so )?(?:terminat|cancel|ended|either)`,
  endless: String.raw`${ITSELF}[^;]{0,120}\b(?:perpetu|indefinite|unlimited (?:period|term|duration)|no (?:fixed|specified|definite) (?:term|end|period))`,
  atWill: String.raw`\bemploy[^;]{0,70}\bat[- ]will\b|\bat[- ]will\W{1,3}(?:employ|basis)`,
  untilEvent: String.raw`${ITSELF}[^;]{0,200}\b(?:until|(?:expire|terminate|end)s? (?:up)?on) [^;]{0,50}\b(?:complet|expir|last|later|earli|termination of|ceas)|\bso long as\b`,
  thereafter: String.raw`\b(?:thereafter|after that|after the initial)\b[^;]{0,70}\b(?:until|indefinit)|\b(?:indefinitely|continue)[^;]{0,40}\b(?:thereafter|after that)`,
  automatic: String.raw`\bautomatic[^;]{0,30}${RENEW}|${RENEW}\w* automatic|\b(?:year|month).to.(?:year|month)|${RENEW}[^;]{0,120}\bunless\b`,
  periods: String.raw`\b(?:successive|additional|further|consecutive|subsequent|renewal) [^;]{0,30}\b(?:years?|months?|terms|periods)\b`,
  option: String.raw`\b(?:option|right|elect|entitled)\w*[^;]{0,60}\bto ${RENEW}|\bmay(?:,[^;]{0,50},)? ${RENEW}|${RENEW}[^;]{0,90}\b(?:option|discretion|election)\b`,
  mutual: String.raw`${RENEW}[^;]{0,120}\b(?:mutual|(?:written|by) (?:agreement|consent)|parties agree)|\b(?:mutual|parties may)[^;]{0,90}${RENEW}|\brenewable\b|\bmay be ${RENEW}`,
  renewsItself: String.raw`${RENEW}\w* (?:the term of )?${ITSELF}|${ITSELF}[^;]{0,60}${RENEW}`,
  never: String.raw`\b(?:shall|will|does|may) not (?:be )?(?:automatically )?${RENEW}\w*(?![^;]{0,40}\bunless)|\bno (?:\w+ ){0,3}renew`,
  notice: String.raw`\b(?:days|months?)\W{0,2} [^;]{0,50}\b(?:prior to|before|preceding|in advance of) [^;]{0,30}\b(?:end|expir|anniversary|renewal)`,
  cap: String.raw`\b(?:liab|damages|recover)[^;]{0,450}\b(?:exceed|(?<!not )limited (?:\w+ ){0,4}to|in excess of|(?:more|greater) than|capped)[^;]{0,110}(?:[$£€\[*]|\b(?:fees?|amounts?|price|paid|dollars|charges|sums?|value)\b)`,
  total: String.raw`\b(?:maximum|aggregate|total|entire|cumulative)\b[^;]{0,30}\bliabil|\bliability cap|\b(?:cap|limit) (?:on|of) liab`,
  cover: String.raw`\b(?:insurance|coverage|policy|per occurrence)\b`,
  except: String.raw`^\W*(?:except|excluding|other than|save|with the exception)\b|\b(?:limit|exclusion|cap|foregoing|section)[^;]{0,120}\bnot apply|\bnothing in[^;]{0,80}\b(?:limit|exclud)`,
}).map(([name, source]) => [`=${name}`, new RegExp(source, 'i')] as const);

/** The gate: all but a few of the sentences that state a limit have one of these words. */
export function mayStateLimit({ words, headings, leadIn }: Worded): boolean {
  return OF_TIME.test(words) || OF_MONEY.test(`${words} ${headings[0] ?? ''} ${leadIn}`);
}

export function limitFeatures({ words, headings, leadIn }: Worded): [string, number][] {
  const opening = words.slice(0, MOST_CHARACTERS);
  const stems = stemsOf(opening);
  const signs = stems.filter((stem) => SIGNS.has(stem));
  const features = new Set([
    ...withPairs(stems),
    ...withPairs(stems.slice(0, 4)).map((each) => `^${each}`),
    ...signs.flatMap((sign, i) => signs.slice(i + 1, i + REACH).map((later) => `${sign}>${later}`)),
    ...stemsOf(headings[0] ?? '').map((stem) => `#${stem}`),
    ...stemsOf(leadIn).flatMap((stem) => (SIGNS.has(stem) ? `:${stem}` : [])),
  ]);
  const value = features.size ** -0.25;
  const cued = CUES.flatMap(([name, cue]): [string, number][] => (cue.test(opening) ? [[name, 1]] : []));
  return [...Array.from(features, (feature): [string, number] => [feature, value]), ...cued];
}
