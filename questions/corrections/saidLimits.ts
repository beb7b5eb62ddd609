import type { SaidValue } from '../../corpus/corrections/Said';
import { capText, PERPETUAL, renewalText, UNTIL_EVENT, type Cap } from '../../corpus/facts/Findings';
import { CapBasis, RenewalKind } from '../../graph/portfolioVocabulary';
import { durationOf, findDurations } from '../../ingest/text/durations';
import { findMoney } from '../../ingest/text/money';
import { BadQuestion } from '../BadQuestion';

type Said = Omit<SaidValue, 'quote'>;

const UNITS = { Y: 'years', M: 'months', W: 'weeks', D: 'days' };

/** "Three years", "90 days" or "P3Y". */
export function saidLength(text: string): string {
  const words = /^P(?:\d+[YMWD])+$/.test(text)
    ? text.slice(1).replace(/[YMWD]/g, (unit) => ` ${UNITS[unit as keyof typeof UNITS]} `)
    : text;
  const length = words !== text || (findDurations(text).length === 1 && !/^-/.test(text)) ? durationOf(words) : null;
  if (!length) throw new BadQuestion(`"${text}" is not a length of time. Write one such as "90 days" or "P12M".`);
  return length;
}

export function saidTerm(text: string): Said {
  return { value: [PERPETUAL, UNTIL_EVENT].find((each) => each === text.toLowerCase()) ?? saidLength(text) };
}

/** As `renewalText` writes it, with the length in words or in ISO 8601. */
export function saidRenewal(text: string): Said {
  const [, name, length, times] =
    /^(automatic|option|by agreement)(?:, ?(?!once|\d+ times)([^,]+))?(?:, ?(once|[1-9]\d? times))?$/i.exec(text) ?? [];
  if (!name)
    throw new BadQuestion(
      `"${text}" is not a renewal. Write one such as "automatic, 12 months" or "option, 2 years, 3 times".`,
    );
  const renewal = {
    kind: name.toUpperCase().replace(' ', '_') as RenewalKind,
    length: length ? saidLength(length) : null,
    times: times ? parseInt(times) || 1 : null,
    rolling: false,
  };
  return { value: renewalText(renewal), renewal };
}

export function saidCap(text: string): Said {
  const [money, ...others] = findMoney(text);
  const isFormula = text.toLowerCase() === 'formula';
  if (!isFormula && (!money || others.length > 0 || money.currency === '¥' || /-\s?\D?\d/.test(text)))
    throw new BadQuestion(`"${text}" is not a cap. Write a sum such as "USD 500,000", or "formula".`);
  const basis = isFormula
    ? CapBasis.FORMULA
    : /^greater of/i.test(text)
      ? CapBasis.GREATER_OF
      : /^lesser of/i.test(text)
        ? CapBasis.LESSER_OF
        : CapBasis.FIXED;
  const cap: Cap = {
    basis,
    amount: money?.amount ?? null,
    currency: money?.currency === '$' ? 'USD' : (money?.currency ?? null),
    exceptions: [],
  };
  return { value: capText(cap), cap };
}
