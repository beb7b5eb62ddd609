import { salaryText, type Found, type Salary } from '../../../corpus/facts/Findings';
import { ElementKind } from '../../../graph/vocabulary';
import { currencyIn, moneyOf } from '../../text/money';
import { filledIn, readingOf } from './blanks';
import { currencyOf } from './currencyOf';
import { firstSure, type Evidence } from './Evidence';

/** Each period's words. "Semi-monthly" must be tried before "monthly". */
const PERIODS = Object.entries({
  'half-month': String.raw`semi-? ?monthly|twice (?:a|per|each) month`,
  fortnight: String.raw`bi-? ?weekly|fortnight(?:ly)?|every (?:two|2|other) weeks?`,
  year: String.raw`year(?:ly)?|annum|annual(?:ly|i[sz]ed)?|p\.\s?a|yr`,
  quarter: 'quarter(?:ly)?',
  month: 'month(?:ly)?',
  week: 'week(?:ly)?',
  day: 'day|daily|diem',
  hour: 'hour(?:ly)?|hr',
});
const PERIOD = `\\b(?:${PERIODS.map(([, words]) => `(${words})`).join('|')})\\b`;
const RIGHT_AFTER = new RegExp(
  String.raw`^(?:\([^)]*\)|[\s,)\]_*]|dollars|gross|[A-Z]{3}\b)*(?:(?:per|an?|each|every|on an?|for each)\s+|/\s?)?(?:(?:calendar|fiscal|contract|full|working)\s+)?${PERIOD}`,
  'i',
);
const DESCRIBED = new RegExp(
  String.raw`(?<!\b(?:first|second|third|\d+|this|next|fiscal) )${PERIOD}(?=[^$£€]*$)(?!.*${PERIOD.replace(/\((?!\?)/g, '(?:')})`,
  'i',
);
const ADJECTIVES = /ly$|annu|fortnight/i;
const LATER = new RegExp(String.raw`^[^$£€;]{0,90}?\b(?:per|on an(?= annual))\s+${PERIOD}`, 'i');
/** What follows the old figure in "from $250,000 to $275,000". */
const RAISED = /^(?:\([^)]*\)|[\s)]|per \w+)*to (?:[A-Z]{0,3} ?[$£€]|[A-Z]{3} ?\d)/;
/** A rent, a price or a cap may be worded much as a salary is. */
const PAY = /\b(?:salary|wages?|compensation|remuneration|base pay)\b/i;
const OTHER_SUM = /\b(?:rent|price|deposit|cap|upon completion)\b/i;
/** No usual wage for a shorter period is this large in these currencies. */
const SURELY_YEARLY = { amount: 40_000, currencies: ['USD', 'CAD', 'AUD', 'EUR', 'GBP', 'CHF'] };

/** The base salary. Where it is given both by the year and by the pay period, the yearly figure. */
export function findSalary(evidence: Evidence, law: string | null, parties: readonly Found[]): Found[] {
  const betweenCompanies = parties.length > 1 && !parties.some(({ party }) => party?.isPerson);
  const salaries = evidence
    .tagged('SALARY')
    .filter((span) => !RAISED.test(evidence.after(span)))
    .filter((span) => {
      const around = `${evidence.before(span)} ${evidence.after(span)}`;
      return PAY.test(around) || !(betweenCompanies || OTHER_SUM.test(around));
    })
    .map((span) => {
      const [before, after] = [evidence.before(span), filledIn(evidence.after(span))];
      let salary: Salary | undefined;
      const reading = readingOf(span, (text) => {
        const money = moneyOf(`${/(?:[A-Z]{1,3} ?)?[$£€¥]$/.exec(before)?.[0] ?? ''}${text}`);
        if (!money?.amount) return null;
        const beside = currencyIn(`${before.slice(-12)} ${after.slice(0, 22).replace(/[(,;].*/, '')}`);
        const currency = currencyOf(money.currency ?? beside, beside, evidence.structure.flow, law);
        const large = money.amount >= SURELY_YEARLY.amount && SURELY_YEARLY.currencies.includes(currency ?? '');
        salary = { amount: money.amount, currency, per: periodOf(before, after) ?? (large ? 'year' : null) };
        return salaryText(salary);
      });
      return reading && { kind: ElementKind.SALARY, ...reading, salary };
    });
  const first = firstSure(salaries);
  const isBeside = (each?: Found): boolean => each?.salary?.per === 'year' && Math.abs(each.start - first!.start) < 250;
  return first ? [isBeside(first) ? first : (salaries.find(isBeside) ?? first)] : [];
}

/** The period that an amount is for, from the words on each side. How often it is paid out is another matter. */
export function periodOf(before: string, after: string): string | undefined {
  const described = DESCRIBED.exec(before.slice(-110));
  const stated =
    RIGHT_AFTER.exec(after) ?? (described && ADJECTIVES.test(described[0]) ? described : LATER.exec(after));
  return PERIODS[stated?.slice(1).findIndex(Boolean) ?? -1]?.[0];
}
