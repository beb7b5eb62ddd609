import maxBy from 'lodash/maxBy';
import once from 'lodash/once';
import sortBy from 'lodash/sortBy';
import type { Found } from '../../../corpus/facts/Findings';
import { ElementKind, ElementStatus } from '../../../graph/vocabulary';
import { dateOrderIn, findDates, type DateOrder } from '../../text/dates';
import { isRedacted } from './blanks';
import { firstSure, type Evidence } from './Evidence';
import { openingDate } from './openingDate';
import type { Tagged } from './tags';
import { findTerm } from './term';

/** Other things than the contract that have an end. */
const LAPSES =
  /\b(?:offer|commission)\b[^,.;]{0,40}\b(?:valid|open|expires?|lapses?)\b.{0,50}$|\b(?:quarter|year|month)["”] (?:shall )?means?\b/i;
/** The day of one act is set or put off. "From the Closing Date to 30 June" is a term, and is not meant. */
const DAY_OF_AN_ACT =
  /(?<!\b(?:from|on|after|following|of|upon|at|between|with|beginning|commencing) (?:the )?["“]?)\b(?:closing|completion|delivery|payment|funding|settlement|launch|due) (?:date|deadline)\b(?:(?!\b(?:term|expir\w*|end(?:s|ing)?|terminat\w*|continu\w*|remain\w*)\b)[^;]){0,160}$/i;

/** The agreement, effective and termination dates. */
export function findContractDates(evidence: Evidence, amends: boolean): Found[] {
  const order = once(() => dateOrderIn(evidence.structure.flow));
  const read = (kind: ElementKind, spans: Tagged[], notBefore?: string | null): Found[] =>
    spans.flatMap((span) => {
      const date = dateOf(span.text, order) ?? withYear(span.text, notBefore);
      return date ? { kind, start: span.start, end: span.end, confidence: span.confidence, ...date } : [];
    });

  const tagged = evidence.tagged('MADE', 'MADE_AND_EFFECTIVE');
  const made = firstSure(read(ElementKind.AGREEMENT_DATE, tagged.length > 0 ? tagged : openingDate(evidence)));
  // "Made on X, to be effective as of Y": a date that is only effective outranks one that may be both.
  const ranked = sortBy(
    evidence.tagged('EFFECTIVE', 'MADE_AND_EFFECTIVE'),
    ({ tag, start }) => start + (tag === 'EFFECTIVE' ? 0 : 100),
  );
  const effective = firstSure(read(ElementKind.EFFECTIVE_DATE, ranked, made?.value));
  const start = (effective ?? made)?.value ?? '';
  const ends = read(
    ElementKind.TERMINATION_DATE,
    evidence
      .tagged('END')
      .filter(
        (span) => span.confidence > 0.4 && ![LAPSES, DAY_OF_AN_ACT].some((sign) => sign.test(evidence.before(span))),
      ),
    start,
  );
  const later = ends.filter(({ value }) => value !== start);
  // An amendment that extends a term may recite its old end first.
  const end = (amends ? maxBy(later, 'value') : undefined) ?? firstSure(later) ?? findTerm(evidence, effective, order);
  return [made, effective, end].filter((each) => each !== undefined);
}

type Reading = Pick<Found, 'value' | 'status'>;

/** Reads words that are known to be a date, and so may be spelt more loosely than one that is searched for. */
function dateOf(text: string, order: () => DateOrder | undefined): Reading | undefined {
  const tidy = text
    .replace(/[_*]+|-{2,}|\[\W*\]/g, ' ')
    .replace(/(?<=\d)\s?(?:(?:t h|s t|n d|r d)\b|\/(?:th|st|nd|rd)\/)/gi, '')
    .replace(/(?<=of)(?=\d)/, ' ')
    .replace(/^\s*(\d\d?)[-.](\d\d?)[-.](\d\d)\s*$/, '$1/$2/$3')
    .replace(/(?<=\p{L}\.? \d\d?, ?)(?=\d\d\s*$)/u, "'")
    .replace(/\s+,/g, ',')
    .replace(/\s+/g, ' ');
  const [date] = findDates(tidy);
  if (!date) return isRedacted(text) ? { value: null, status: ElementStatus.REDACTED } : undefined;
  const value = date.value ?? findDates(tidy, order())[0]?.value ?? null;
  if (value?.length === 7 && /\blast day\b/i.test(text)) {
    const [year = 0, month] = value.split('-').map(Number);
    return { value: new Date(Date.UTC(year, month, 0)).toISOString().slice(0, 10), status: ElementStatus.STATED };
  }
  return { value, status: value === null ? ElementStatus.AMBIGUOUS : ElementStatus.STATED };
}

/** "You will start on July 1", in a letter with a date: the first such day that is not long past. */
function withYear(text: string, written?: string | null): Reading | undefined {
  if (!written || !/\b\d\d?(?!\d)/.test(text) || /\d{4}|_/.test(text)) return undefined;
  const earliest = new Date(Date.parse(written) - 60 * 86_400_000).toISOString();
  const value = [0, 1]
    .map((later) => findDates(`${text} ${parseInt(earliest) + later}`)[0]?.value)
    .find((each) => each?.length === 10 && each >= earliest.slice(0, 10));
  return value ? { value, status: ElementStatus.COMPUTED } : undefined;
}
