import { capText, type Cap, type Found } from '../../../corpus/facts/Findings';
import { CHANCE } from '../../../corpus/facts/provisionsOf';
import { CapBasis } from '../../../graph/portfolioVocabulary';
import { ElementKind, ElementStatus } from '../../../graph/vocabulary';
import { OneLine, withoutAsides } from '../../text/OneLine';
import type { Range } from '../../text/Range';
import { currencyOf } from '../elements/currencyOf';
import { ceilingIn } from './ceilingIn';
import { stating, type Limiting } from './limitsIn';

const GENERAL = /\bliabilit[^;]{0,160}\b(?:(?:under|of|to|with) (?:this|the) (?:agreement|contract)|hereunder)\b/i;
const THE_REST = /\b(?:all|any) other (?:claims?|loss|liabilit|cases?|matters?)/i;
const EXCEPT =
  /\b(?:except|excluding|other than|save (?:for|as|in)|with the exception|(?:provided|but|however),? (?:\w+,? ){0,6}not apply)\b.*?(?=,? (?:in no event|under no circ|neither|each party|the (?:total|aggregate|maximum|entire|liabil)|no party|[\w-]+['’]s? (?:\w+,? ){0,3}liability (?:\w+ ){0,30}(?:shall|will|is))\b|\.?$)/i;
/** In sentences, outside the cap's own section. */
const NEAR = 4;

/** The money cap on liability. Of several, it is the surest that is on the whole contract. */
export function findCap(flow: string, sentences: readonly Limiting[], law: string | null): Found[] {
  const caps = stating(sentences, CHANCE.has, 'cap');
  const found = [THE_REST, GENERAL].flatMap((sign) => caps.filter(({ words }) => sign.test(words)))[0] ?? caps[0];
  if (!found) return [];
  const { start, end, words, confidence, section, index } = found;
  const { basis, money } = ceilingIn(words);
  const exceptions = sentences
    .filter(
      (each) =>
        each.chances.exception >= 0.5 &&
        (Math.abs(each.index - index) <= NEAR || (section !== null && each.section === section)),
    )
    // An exception within an exclusion of indirect loss is that sentence's own.
    .filter((each) => each.index === index || each.chances.exclusion < 0.5 || !EXCEPT.test(each.words))
    .flatMap((each) => (each.index === index ? exceptionIn(flow, each) : { start: each.start, end: each.end }))
    .filter((each, i, all) => !all.slice(0, i).some((list) => list.start <= each.start && each.end <= list.end));
  const cap: Cap = {
    basis,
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

function exceptionIn(flow: string, { start, end }: Range): Range[] {
  const line = new OneLine(flow, { start, end });
  const found = EXCEPT.exec(line.text.slice(0, 2500));
  if (!found) return [];
  const bracket = line.text[found.index - 1] === '(' ? withoutAsides(found[0]).search(/(?<!\(\w{1,4})\)/) : -1;
  return [line.rangeOf(found.index, found.index + (bracket > 0 ? bracket : found[0].length))];
}
