import type { SaidValue } from '../../corpus/corrections/Said';
import { salaryText } from '../../corpus/facts/Findings';
import { ElementKind } from '../../graph/vocabulary';
import { periodOf } from '../../ingest/contracts/elements/salary';
import { usualName } from '../../ingest/text/jurisdictions';
import { findDates } from '../../ingest/text/dates';
import { moneyOf } from '../../ingest/text/money';
import { oneLine } from '../../ingest/text/Range';
import { BadQuestion } from '../BadQuestion';
import { saidCap, saidLength, saidRenewal, saidTerm } from './saidLimits';

export const LONGEST_VALUE = 500;

/** A user's words, on one line and of a sane length. */
export function saidText(name: string, text: string, longest = LONGEST_VALUE): string {
  const words = oneLine(text).toWellFormed();
  if (words === '' || words.length > longest) throw new BadQuestion(`"${name}" must have 1 to ${longest} characters.`);
  return words;
}

/** Normalises a user's value as a found one would be, so that filters treat both alike. */
export function saidValue(kind: ElementKind, said: string | null): Omit<SaidValue, 'quote'> {
  if (said === null) return { value: null };
  const text = saidText('value', said);
  switch (kind) {
    case ElementKind.AGREEMENT_DATE:
    case ElementKind.EFFECTIVE_DATE:
    case ElementKind.TERMINATION_DATE:
      return { value: dateIn(text) };
    case ElementKind.GOVERNING_LAW:
      return { value: usualName(text) ?? text };
    case ElementKind.SALARY: {
      const [, amount = '', period = ''] =
        /^(.*?)(?:\s*((?:\/|\b(?:per|an?|each)\s|\b[\w-]+ly$).*))?$/i.exec(text) ?? [];
      const money = amount.match(/\d[\d.,'’ ]*/g)?.length === 1 && !/-\s?\D?\d/.test(amount) ? moneyOf(amount) : null;
      const per = periodOf('', period) ?? null;
      if (!money || money.currency === '¥' || (period && !per))
        throw new BadQuestion(`"${text}" is not a salary. Write one such as "USD 85,000 per year".`);
      const salary = { amount: money.amount, currency: money.currency === '$' ? 'USD' : money.currency, per };
      return { value: salaryText(salary), salary };
    }
    case ElementKind.TERM:
      return saidTerm(text);
    case ElementKind.RENEWAL:
      return saidRenewal(text);
    case ElementKind.NOTICE_PERIOD:
      return { value: saidLength(text) };
    case ElementKind.LIABILITY_CAP:
      return saidCap(text);
    default:
      return { value: text };
  }
}

function dateIn(text: string): string {
  if (/^[12]\d{3}(?:-(?:0[1-9]|1[0-2]))?$/.test(text)) return text;
  const [date] = findDates(text);
  if (!date || date.start > 'the '.length || date.end < text.length)
    throw new BadQuestion(`"${text}" is not a date. Write YYYY-MM-DD, YYYY-MM or YYYY.`);
  if (date.value === null) throw new BadQuestion(`"${text}" could be day first or month first. Write YYYY-MM-DD.`);
  return date.value;
}
