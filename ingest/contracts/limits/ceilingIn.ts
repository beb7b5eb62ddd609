import { CapBasis } from '../../../graph/portfolioVocabulary';
import { findMoney, type Money } from '../../text/money';
import { isRedacted } from '../elements/blanks';

const CEILING =
  /\b(?:exceed|(?<!not )limited\b|in excess of|(?:more|greater) than|capped|maximum|up to|increased|raised|reduced)/i;
const FORMULA =
  /\b(?:fees?|price|paid|payable|charges|revenues?|royalt|commissions?|payments?|value|percent|times)\b|%/i;
const OLD_FIGURE = /\bfrom [^;]{0,60}?\d[^;]{0,20}?(?= to\b)/i;
/** In "three times the monthly fee of $4,000", the sum is a part of the formula. */
const MULTIPLE = /(?:\btimes|%|\bper ?cent|\btwice)\)? [^,;]{0,60}\b(?:fees?|price|charges?|rent) (?:of |\()$/i;
const IN_ALL = /^\S+(?: \w+)? (?:in (?:the )?aggregate|in total|(?:for|in respect of) all\b)/i;

/** How a sentence sets a cap. Of a sum for each claim and one for all, it is the second. */
export function ceilingIn(sentence: string): { basis: CapBasis; money?: Money } {
  const words = sentence
    .slice(Math.max(0, sentence.search(CEILING)))
    .replace(OLD_FIGURE, '')
    .replace(/[,;] (?:provided|except)\b.*/i, '');
  const sums = findMoney(words).filter(({ start }) => !MULTIPLE.test(words.slice(0, start)));
  const money = sums.find(({ start }) => IN_ALL.test(words.slice(start))) ?? sums[0];
  if (!money)
    return { basis: isRedacted(words) && !FORMULA.test(words.slice(0, 150)) ? CapBasis.REDACTED : CapBasis.FORMULA };
  if (/\b(?:greater|higher|larger) of\b|\bwhichever is (?:the )?(?:greater|higher|more)/i.test(words))
    return { basis: CapBasis.GREATER_OF, money };
  const isLesser = /\b(?:lesser|lower|smaller) of\b|\bwhichever is (?:the )?(?:less|lower)/i.test(words);
  // "The fees paid, and in no event more than $50,000".
  const hasFormula = CEILING.test(words) && FORMULA.test(words.slice(0, money.start));
  return { basis: isLesser || hasFormula ? CapBasis.LESSER_OF : CapBasis.FIXED, money };
}
