import { capText, type Cap, type Found } from '../../../corpus/facts/Findings';
import { CHANCE } from '../../../corpus/facts/provisionsOf';
import { CapBasis } from '../../../graph/portfolioVocabulary';
import { ElementKind, ElementStatus } from '../../../graph/vocabulary';
import { findMoney } from '../../text/money';
import { OneLine, withoutAsides } from '../../text/OneLine';
import type { Range } from '../../text/Range';
import { isRedacted } from '../elements/blanks';
import { currencyOf } from '../elements/currencyOf';
import { stating, type Limiting } from './limitsIn';

const CEILING =
  /\b(?:exceed|(?<!not )limited\b|in excess of|(?:more|greater) than|capped|maximum|up to|increased|raised|reduced)/i;
const FORMULA =
  /\b(?:fees?|price|paid|payable|charges|revenues?|royalt|commissions?|payments?|value|percent|times)\b|%/i;
const GENERAL = /\bliabilit[^;]{0,160}\b(?:(?:under|of|to|with) (?:this|the) (?:agreement|contract)|hereunder)\b/i;
const OLD_FIGURE = /\bfrom [^;]{0,60}?\d[^;]{0,20}?(?= to\b)/i;
const EXCEPT =
  /\b(?:except|excluding|other than|save (?:for|as|in)|with the exception)\b.*?(?=,? (?:in no event|under no circ|neither|each party|the (?:total|aggregate|maximum|entire|liabil)|no party|[\w-]+['’]s? (?:\w+,? ){0,3}liability (?:\w+ ){0,30}(?:shall|will|is))\b|\.?$)/i;
/** In sentences, outside the cap's own section. */
const NEAR = 4;

/** The money cap on liability. Of several, it is the surest that is on the whole contract. */
export function findCap(flow: string, sentences: readonly Limiting[], law: string | null): Found[] {
  const caps = stating(sentences, CHANCE.has, 'cap');
  const found = caps.find(({ words }) => GENERAL.test(words)) ?? caps[0];
  if (!found) return [];
  const { start, end, words, confidence, section, index } = found;
  const ceiling = words
    .slice(Math.max(0, words.search(CEILING)))
    .replace(OLD_FIGURE, '')
    .replace(/[,;] (?:provided|except)\b.*/i, '');
  const [money] = findMoney(ceiling);
  const exceptions = sentences
    .filter(
      (each) =>
        each.chances.exception >= 0.5 &&
        (Math.abs(each.index - index) <= NEAR || (section !== null && each.section === section)),
    )
    // An exception within an exclusion of indirect loss is that sentence's own.
    .filter((each) => each.index === index || each.chances.exclusion < 0.5 || !EXCEPT.test(each.words))
    .map((each) => (each.index === index ? exceptionIn(flow, each) : { start: each.start, end: each.end }))
    .filter((each, i, all) => !all.slice(0, i).some((list) => list.start <= each.start && each.end <= list.end));
  const cap: Cap = {
    basis: basisOf(ceiling, money?.start),
    amount: money?.amount ?? null,
    currency: money ? currencyOf(money.currency, null, flow, law) : null,
    exceptions,
  };
  const redacted = cap.basis === CapBasis.REDACTED;
  return [
    {
      kind: ElementKind.LIABILITY_CAP,
      start,
      end,
      confidence,
      cap,
      value: redacted ? null : capText(cap),
      status: redacted ? ElementStatus.REDACTED : ElementStatus.STATED,
    },
  ];
}

function basisOf(ceiling: string, money: number | undefined): CapBasis {
  if (money === undefined)
    return isRedacted(ceiling) && !FORMULA.test(ceiling.slice(0, 150)) ? CapBasis.REDACTED : CapBasis.FORMULA;
  if (/\b(?:greater|higher|larger) of\b|\bwhichever is (?:the )?(?:greater|higher|more)/i.test(ceiling))
    return CapBasis.GREATER_OF;
  if (/\b(?:lesser|lower|smaller) of\b|\bwhichever is (?:the )?(?:less|lower)/i.test(ceiling))
    return CapBasis.LESSER_OF;
  // "The fees paid, and in no event more than $50,000".
  return FORMULA.test(ceiling.slice(0, money)) ? CapBasis.LESSER_OF : CapBasis.FIXED;
}

function exceptionIn(flow: string, { start, end }: Range): Range {
  const line = new OneLine(flow, { start, end });
  const found = EXCEPT.exec(line.text.slice(0, 2500));
  if (!found) return { start, end };
  const bracket = line.text[found.index - 1] === '(' ? withoutAsides(found[0]).search(/(?<!\(\w{1,4})\)/) : -1;
  return line.rangeOf(found.index, found.index + (bracket > 0 ? bracket : found[0].length));
}
