import { Modality } from '../../../graph/portfolioVocabulary';
import { stemsOf } from '../wordFeatures';

/** Within a sentence, what opens the consequence of not doing what it has just required. */
export const OR_ELSE =
  /[,;]? (?:and )?(?=(?:failing which|failing that|or else|in default of which|otherwise,|(?:any )?failure to do so|if (?:it|he|she|you) (?:fails?|do(?:es)? not)(?: to)?(?: do so)?,|any (?:such |attempted |purported )+\w+[^;]{0,140}\b(?:void|null))\b)/i;

const FAILS =
  /^(?:(?:if|in the event(?: that)?|should|where) (?<who>[^,;]{1,60}?) (?:fails?(?: or \w+)?,? to|shall fail to|do(?:es)? not)|(?:any |the |an? )?(?:[\w'’]+ ){0,3}?failure (?:(?:of|by) [^,;]{1,40}? )?to) (?:\w+ly |so )?(?<act>[^,;]{1,80})/i;
const BREACH =
  /^(?:(?:any|an?|in the event of (?:an?|any)) (?:\w+ )?(?:breach|violation)|if [^,;]{1,40} (?:breaches|violates))[^,;]{0,40}\b(?:this (?:section|clause|paragraph|provision|covenant|obligation|restriction)|the foregoing)\b/i;
const LATE =
  /^[^;]{0,60}\b(?:late (?:payments?|amounts?|fees?)|overdue|past due|not paid|unpaid)\b[^;]{0,160}\b(?:interest|late fee|charge|penalt|suspend)|^interest\b[^;]{0,100}\b(?:late|overdue|past due|unpaid|not paid)\b/i;
const VOID =
  /^(?:any|an) (?:such |attempt\w* |purported |unauthori[sz]ed )*[^;]{0,160}\b(?:void|null|no (?:force or )?effect)\b/i;

/** Whether a later sentence of the same clause says what follows if an act is not done, or is done though forbidden. */
export function isConsequence(
  sentence: string,
  subject: string,
  modality: Modality,
  action: string,
  isNext: boolean,
): boolean {
  if (modality === Modality.MAY) return false;
  if (BREACH.test(sentence)) return true;
  const verbs = stemsOf(action.replace(/^,[^,]*,/, ''))
    .filter((stem) => !/^(?:the|a|an|to|of|and|or|ani|all|such|it|in|for)$/.test(stem))
    .slice(0, 4);
  if (modality === Modality.MUST_NOT)
    return VOID.test(sentence) && stemsOf(sentence).some((stem) => verbs.includes(stem));
  if (LATE.test(sentence)) return /\b(?:pay|paid|remit)\b/i.test(action);
  const { who, act } = FAILS.exec(sentence)?.groups ?? {};
  const name = subject.toLowerCase().split(' ').at(-1)!;
  if (!act || (who && !who.toLowerCase().includes(name) && !/^(?:it|he|she)$/i.test(who))) return false;
  return (
    stemsOf(act)
      .slice(0, 4)
      .some((stem) => verbs.includes(stem)) ||
    (isNext && /^(?:do so|comply|meet)\b/i.test(act))
  );
}
