import { numberOf, SPELT_NUMBER } from './numberWords';

export interface Money {
  amount: number;
  /** An ISO 4217 code; "$" or "¥" where that sign, which several currencies share, is all it has; null where it names none. */
  currency: string | null;
}

const CODES = new RegExp(String.raw`(?<![A-Z])(?:${Intl.supportedValuesOf('currency').join('|')})(?![A-Z])`);
const NAMES: readonly (readonly [RegExp, string])[] = [
  [/\b(?:u\.?\s?s\.?d?|united states)(?![a-z])/i, 'USD'],
  [/\b(?:c|ca|can|cdn)\.?\s?\$|\bcdn\b|canadian/i, 'CAD'],
  [/\bau?s?\$|australian/i, 'AUD'],
  [/\bnz\s?\$|new zealand/i, 'NZD'],
  [/\bhk\s?\$|hong kong/i, 'HKD'],
  [/\bsg?\$|singapore/i, 'SGD'],
  [/\bnt\s?\$|taiwan/i, 'TWD'],
  [/\br\$|\breais\b/i, 'BRL'],
  [/£|\bpounds?\b|sterling/i, 'GBP'],
  [/€|\beuros?\b/i, 'EUR'],
  [/\brmb(?![a-z])|renminbi|\byuan\b/i, 'CNY'],
  [/\byen\b/i, 'JPY'],
  [/[¥￥]/, '¥'],
  [/₹|\brs\b|\brupees\b/i, 'INR'],
  [/₪|\bnis(?![a-z])|shekel/i, 'ILS'],
  [/\bsfr\b|swiss/i, 'CHF'],
  [/\$|\bdollars?\b/i, '$'],
];
const FIGURES = /(\d+(?:(?:[.,'’]|, (?=\d{3}\b)|\s(?=\d{3}\b))\d+)*)(?:\s?(k|m|mm|thousand|million|lakhs?)\b)?/i;
const SCALES: Partial<Record<string, number>> = { k: 1e3, t: 1e3, l: 1e5, m: 1e6 };
const IN_WORDS = new RegExp(SPELT_NUMBER, 'i');

/** Reads one amount, in figures with either separator convention or else in words. */
export function moneyOf(text: string): Money | null {
  const [, figures, scale = ''] = FIGURES.exec(text.replace(/\b(?:\d\d|no)\/100\b/i, '')) ?? [];
  const words = IN_WORDS.exec(text)?.[0];
  if (!figures && !words) return null;
  const amount = figures ? figureOf(figures) * (SCALES[scale.charAt(0).toLowerCase()] ?? 1) : numberOf(words!);
  return { amount: Math.round(amount * 100) / 100, currency: currencyIn(text) };
}

const SIGN = String.raw`(?:\b[A-Z]{1,3}\.?(?:S\.)? ?)?[$£€¥₹]|\b(?:${CODES.source}|Rs\.?|RMB)|\(pounds?\)`;
const UNIT = String.raw`(?:(?:U\.?S\.?|United States|Canadian|Australian) )?(?:[Dd]ollars|DOLLARS|[Ee]uros?|EUROS?|[Pp]ounds|POUNDS|[Yy]en|${CODES.source}|€)`;
const FIGURE = String.raw`\d(?:[\d.,'’]{0,20}\d)?(?: \d{3}\b){0,6}(?: ?(?:[kKmM]|MM|[Mm]illion|MILLION|thousand)\b)?`;
const IN_FIGURES = new RegExp(`(?:${SIGN}) ?${FIGURE}(?![\\dO]|[.,][\\dO])(?: ${UNIT})?|${FIGURE} ?${UNIT}`, 'g');
const SPELT = new RegExp(`${SPELT_NUMBER} (?:\\w+ ){0,2}(?:dollars|euros?|pounds)`, 'gi');

/** The sums of money in a line of text: those in figures, or if there is none, those in words. */
export function findMoney(text: string): (Money & { start: number })[] {
  const matches =
    [IN_FIGURES, SPELT].map((pattern) => [...text.matchAll(pattern)]).find(({ length }) => length > 0) ?? [];
  return matches.map(({ 0: words, index: start }) => ({ start, ...moneyOf(words)! }));
}

export function currencyIn(text: string): string | null {
  return CODES.exec(text)?.[0] ?? NAMES.find(([pattern]) => pattern.test(text))?.[1] ?? null;
}

/** The last mark is the decimal one unless three digits follow it: 1.250,50 and 1,250.50, but 1.250 and 1,250. */
function figureOf(figures: string): number {
  const [, whole = figures, decimals = ''] = /^(.*)[.,](\d{1,2}|\d{4,})$/s.exec(figures) ?? [];
  const mixed = /^(0|.*,.*)\.(\d{3})$|^(.*\..*),(\d{3})$/.exec(figures)?.filter(Boolean);
  return Number(`${(mixed?.[1] ?? whole).replace(/\D/g, '')}.${mixed?.[2] ?? decimals}`);
}
