import uniqBy from 'lodash/uniqBy';
import { capText, renewalText, salaryText, type Found } from '../../../corpus/facts/Findings';
import { CapBasis, RenewalKind } from '../../../graph/portfolioVocabulary';
import { ElementKind, ElementStatus } from '../../../graph/vocabulary';
import { findDates } from '../../text/dates';
import { findDurations } from '../../text/durations';
import { findMoney, type Money } from '../../text/money';
import { oneLine, type Range } from '../../text/Range';
import { currencyOf } from '../elements/currencyOf';
import { periodOf } from '../elements/salary';
import type { Structure } from '../readStructure';

type Reading = Omit<Found, 'kind' | 'start' | 'end' | 'status' | 'confidence'>;
type Read = (words: string, money: Money | undefined) => Reading | undefined;
type Setting = readonly [ElementKind, RegExp, Read];

/** From a value's name to where its new setting begins, past any old one. */
const BECOMES = String.raw`\b[^;:]{0,140}?\b(?:(?:(?:increase|reduce|decrease|change|raise|lower|amend|extend|shorten|revise|adjust)(?:e?d)?)\b(?: from [^;]{1,60}?)? (?:to|until|through)|(?:shall|will)(?: now| henceforth)? be(?! \w+ed (?:to|from|until))|is now) `;
const EXTENDED =
  /\b(?:term|agreement|contract|licen[cs]e|lease|period)\b[^;:]{0,100}?\b(?:is|are|shall be|will be)(?: hereby| further)* (?:extended|renewed) (?:for|by) (?:(?:an?|additional|further|another|period|term|of) )*/i;
const RENEWS = String.raw`\b(?:exercises?\b[^;]{0,40}\boption|agreed?) to (?:renew|extend)\b`;
const RENEWED_UNTIL = new RegExp(String.raw`${RENEWS}[^;]{0,200}?\b(?:ending|expiring|through|until)(?: on)? `, 'i');
const RENEWED_FOR = new RegExp(
  String.raw`${RENEWS}[^;]{0,80}? (?:for|by) (?:(?:an?|additional|further|another|period|term|of) )*`,
  'i',
);
const CONFIDENCE = 0.8;

const opening = <T extends Pick<Range, 'start'>>(found: T[]): T | undefined => found.find(({ start }) => start < 8);
const lengthIn = (words: string): string | undefined =>
  opening(findDurations(words.replace(/\b(?:additional|further) /, '')))?.value;
const named = (name: string): RegExp => new RegExp(String.raw`\b(?:${name})${BECOMES}`, 'i');

const SETTINGS: readonly Setting[] = [
  ...[EXTENDED, RENEWED_FOR].map((pattern): Setting => [
    ElementKind.TERM,
    pattern,
    (words) => valued(lengthIn(words), { extension: true }),
  ]),
  [
    ElementKind.TERMINATION_DATE,
    named('(?:expiry|expiration|end|termination) date|term'),
    (words) => valued(opening(findDates(words))?.value),
  ],
  [ElementKind.TERMINATION_DATE, RENEWED_UNTIL, (words) => valued(opening(findDates(words))?.value)],
  [ElementKind.NOTICE_PERIOD, named('notice period|period of notice'), (words) => valued(lengthIn(words))],
  [
    ElementKind.RENEWAL,
    named('renewal (?:period|term)s?'),
    (words) => {
      const renewal = { kind: RenewalKind.AUTOMATIC, length: lengthIn(words) ?? null, times: null, rolling: false };
      return renewal.length ? { value: renewalText(renewal), renewal, lengthOnly: true } : undefined;
    },
  ],
  [
    ElementKind.LIABILITY_CAP,
    named(
      'liability cap|the cap(?= (?:in|on|of|set|under) (?:\\w+ )?(?:clause|section|liab))|limit(?:ation)? (?:of|on) liability',
    ),
    (_, money) => {
      const cap = money && { basis: CapBasis.FIXED, ...money, exceptions: [] };
      return cap && { value: capText(cap), cap };
    },
  ],
  [
    ElementKind.SALARY,
    named('salary'),
    (words, money) => {
      const salary = money && { ...money, per: periodOf('', words.replace(/^\D*[\d,.]+ ?/, '')) ?? null };
      return salary && { value: salaryText(salary), salary };
    },
  ],
];

function valued(value: string | null | undefined, details: Partial<Reading> = {}): Reading | undefined {
  return value ? { value, ...details } : undefined;
}

/** The values that an amendment names and sets anew: "The notice period is increased to 120 days". */
export function resetValues({ flow, sentences }: Structure, law: string | null): Found[] {
  const lines = sentences
    .map(({ start, end, text }) => ({ start, end, words: oneLine(text.slice(0, 2000)) }))
    .filter(({ words }) => !/^whereas\b/i.test(words));
  const all = SETTINGS.flatMap(([kind, pattern, read]) => {
    for (const { start, end, words } of lines) {
      const found = pattern.exec(words);
      if (!found || /\b(?:if|unless|automatic\w*|may)\b/i.test(words.slice(0, found.index + found[0].length))) continue;
      const rest = words.slice(found.index + found[0].length);
      const sum = opening(findMoney(rest));
      const reading = read(rest, sum && { amount: sum.amount, currency: currencyOf(sum.currency, null, flow, law) });
      if (reading) return { kind, start, end, status: ElementStatus.STATED, confidence: CONFIDENCE, ...reading };
    }
    return [];
  });
  return uniqBy(all, 'kind');
}
