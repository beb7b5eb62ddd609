import { Trend } from '../../graph/vocabulary';
import { NEGATION } from './wording';

const RISE = String.raw`ris(?:e|es|en|ing)|rose|rais(?:e|es|ed|ing)|increas(?:e|es|ed|ing)|higher|gain(?:s|ed|ing)?|gr[eo]w(?:s|n|th|ing)?|surg(?:e|es|ed|ing)|soar(?:s|ed|ing)?|jump(?:s|ed|ing)?|climb(?:s|ed|ing)?|boost(?:s|ed|ing)?|rallied|stronger|strengthen(?:s|ed|ing)?|firme[dr]|hike[sd]?|doubled|tripled|widen(?:s|ed|ing)?|appreciat(?:ed|ing|ion)|improv(?:e|es|ed|ing|ement)|rebound(?:s|ed)?|spike[sd]?|upturn|upsurge|upswing|leap(?:t|ed)|rocket(?:ed|ing)|upgrad(?:e|ed|ing)`;
const FALL = String.raw`fall(?:s|en|ing)?|fell|decreas(?:e|es|ed|ing)|declin(?:e|es|ed|ing)|lower(?:s|ed|ing)?|drop(?:s|ped|ping)?|cut(?:s|ting|backs?)?|reduc(?:e|es|ed|ing|tions?)|plung(?:e|es|ed|ing)|plummet(?:s|ed|ing)?|slump(?:s|ed|ing)?|slid(?:e|es|ing)?|slipped|sank|tumbl(?:e|es|ed|ing)|weaker|weaken(?:s|ed|ing)?|eased|dip(?:s|ped)?|slashed|halved|narrow(?:ed|ing)|shr[aiu]nk(?:ing)?|depreciat(?:ed|ing)|devalu(?:ed|ation)|downturn|downswing|softer|sagg(?:ed|ing)|skidded|retreated|nosedive[sd]?|dwindl(?:ed|ing)|trimmed|downgrad(?:e|ed|ing)`;
/** These are rises and falls only of a quantity: "pushed prices up", "was down 3%", but not "shut down". */
const MOVED = String.raw`(?<=\b(?:push|dr[aio][gv]|sen[dt]|went|mov|edg|forc|pull|was|were|is|are|clos|end)\w{0,4}(?: \S{1,20}){0,3} )(?:up|down)(?! to)`;
/** Talks that collapse do not fall, but prices do. */
export const OF_QUANTITY = /^(?:collaps(?:e|es|ed|ing)|crash(?:es|ed)?|recovery|recovered|rally)$/i;
const QUANTITY =
  /\b(?:prices?|markets?|shares|stocks?|dollar|pound|currency|demand|sales|exports|revenues?|values?)\b/i;
const IDIOM =
  /^(?:(?:declin|decreas)\w+ to (?:comment|say|give|name|elaborate)|(?:f[ae]ll\w*) (?:ill|through|apart|short|into|due|silent)|cut\w* (?:off|short|ties)|drop\w* (?:out|(?:the |its |all |their )?(?:charges|case|bid|plans?|suit))|gain\w* (?:control|access|approval)|rais\w+ (?:money|funds|cash|capital|questions|concerns|fears|hopes|doubts)|rise to(?! \D?\d))\b/i;
const STOPPED = /\b(?:shut|clos(?:e|es|ed|ing)|shot|br[eo]a?k\w*|turn\w*|step\w*|set|held|took|blew) (?:up|down)$/i;

const CHANGE = new RegExp(String.raw`\b(?:${RISE}|${FALL}|${MOVED}|${OF_QUANTITY.source.slice(1, -1)})\b`, 'gi');
const [IS_RISE, IS_FALL] = [RISE, FALL].map((words) => new RegExp(`^(?:${words})$`, 'i')) as [RegExp, RegExp];

const FIGURE = String.raw`(?:[$€£¥] ?)?(?:\d[\d,./-]{0,14}\d|\d|(?:one|two|three|four|five|six|seven|eight|nine|ten|half an?|an?)(?= (?:pct|per|point|basis)))`;
const UNIT = String.raw`(?: ?(?:%|pct\b|per ?cent(?:age points?)?\b|(?:basis )?points?\b|(?:mln|[mb]illion|bn)\b|(?:dlrs?|dollars?|cts|cents?|pence|stg|euros?|yen|marks|tonnes|tons|barrels)\b)){1,2}`;
const AMOUNT = String.raw`((?:(?:about|nearly|almost|over|more than|approximately) )?(?:${FIGURE}${UNIT}|[$€£¥]\d[\d,.]{0,14}\d))`;
const AMOUNT_BEFORE = new RegExp(String.raw`(?<![\w.,$])${AMOUNT} $`, 'i');
const AMOUNT_AFTER = new RegExp(
  String.raw`^(?: \w+ly)?(?:(?: (?!to |from |at )[\p{L}'’-]{1,20}){0,6} by| of| an?)? ${AMOUNT}|^(?: [\p{L}-]{1,20}){1,3}(?<!\b(?:to|from|at|of|than|above|below|a|its|the|with|for|in|on)) ${AMOUNT}(?![ -](?:in|of)\b| \p{L}+(?:s|ing)\b)`,
  'iu',
);

export function trendOfWord(word: string): Trend | undefined {
  return IS_RISE.test(word) ? Trend.RISE : IS_FALL.test(word) ? Trend.FALL : undefined;
}

/** The rise or fall that a phrase on one line tells of first, and by how much. A level reached is not an amount. */
export function changeIn(phrase: string): { trend: Trend | null; amount: string | null } {
  const changes = [...phrase.matchAll(CHANGE)].filter(
    ({ 0: word, index }) =>
      !IDIOM.test(phrase.slice(index, index + 40)) &&
      !STOPPED.test(phrase.slice(Math.max(0, index - 12), index + word.length)) &&
      (QUANTITY.test(phrase) || !OF_QUANTITY.test(word)) &&
      !(index > 0 && /^\p{Lu}\p{Ll}/u.test(word)),
  );
  // In "higher-margin sales fell", the verb tells.
  const first = changes.find(({ 0: word }) => /(?:ed|rose|fell|grew|sank|slid)$/i.test(word)) ?? changes[0];
  if (!first || NEGATION.test(phrase.slice(0, first.index))) return { trend: null, amount: null };
  const { 0: word, index } = first;
  const [before, after] = [phrase.slice(Math.max(0, index - 50), index), phrase.slice(index + word.length)];
  const [, amount, bare] = AMOUNT_AFTER.exec(after) ?? AMOUNT_BEFORE.exec(before) ?? [];
  return {
    trend: trendOfWord(word) ?? (/^(?:up|recover|rally)/i.test(word) ? Trend.RISE : Trend.FALL),
    amount: amount ?? bare ?? null,
  };
}

const HIGH = /\b(?:high(?:s|est)?|strong(?:est)?|strength|surplus|glut|rally|recovery|profits?)\b/i;
const LOW = /\b(?:low(?:s|est)?|weak(?:est|ness)?|deficit|shortage|collapse|crash|poor|loss(?:es)?)\b/i;

/** For a phrase with no trend: 1 if it tells of much, -1 of little, 0 of neither or both. */
export function levelIn(phrase: string): number {
  return Number(HIGH.test(phrase)) - Number(LOW.test(phrase));
}

export function strengthIn(phrase: string): number {
  return (
    Number(/\b(?:high|strong|strength|buoyant)\b/i.test(phrase)) -
    Number(/\b(?:low|weak|weakness|cheap|depressed)\b/i.test(phrase))
  );
}
