import capitalize from 'lodash/capitalize';
import countBy from 'lodash/countBy';
import maxBy from 'lodash/maxBy';
import sortBy from 'lodash/sortBy';
import type { Node } from '../../graph/model';
import type { Given } from '../Analysis';
import type { Input } from '../Input';
import { findDates } from '../text/dates';
import { LEGAL_FORM, NAME_WORD } from '../text/names';
import { oneLine } from '../text/Range';
import { isUpperCase } from '../text/wording';

type Filing = Pick<Node<'Report'>, 'isFiling' | 'issuer' | 'period' | 'warnings'>;

const TOP = 5000;
const HEADING =
  /^[ \t#*]*(?:item\s+[27]\b\W*)?(?:management['’]?s?\s+discussion\s+(?:and|&)\s+analysis|form\s+10-[kq]\b[^.\n]{0,20}$|(?:[^\n]{0,60}(?:\d{4}|inc\.?|corp\.?|ltd\.?|plc|[:–—-])\s)?annual\s+report(?:\s+(?:for\s+)?\d{4}|\s+pursuant.*)?[\s*]*$)/im;
const NAME = String.raw`(${NAME_WORD}(?:[ ](?:(?:&|and|of)[ ])?${NAME_WORD}){0,4}?,?[ ](?:${LEGAL_FORM}|Company\b|COMPANY\b|Group\b|Holdings\b))`;
/** How a filing names its own issuer, the surest first. */
const ISSUERS = [
  { source: String.raw`${NAME}\s*\(?Exact name of` },
  {
    source: String.raw`${NAME}(?:,? (?:and|together with) its [\w ]{0,20}subsidiaries)?,? \([^)]{0,60}["“](?:we|We|[Tt]he Company|Company),?["”]`,
  },
  { source: String.raw`["“](?:we|our|us|Company),?["”][^.]{0,80}(?:refers? to|means?) ${NAME}` },
  {
    source: String.raw`^[ \t#*]*${NAME}(?:[ \t*]*$|\W{1,5}(?:\d{4} )?(?:Annual Report|ANNUAL REPORT|Form 10))`,
    top: 1000,
  },
  { source: String.raw`${NAME}\s*(?:AND SUBSIDIARIES\s*)?CONSOLIDATED` },
  { source: String.raw`(?:attributable to|[Ss]hare(?:hold|own)ers of) ${NAME}` },
  { source: String.raw`${NAME} is an? `, top: 1500 },
  { source: NAME, least: 5 },
].map(({ source, ...limits }) => ({ pattern: new RegExp(source, 'gmu'), ...limits }));

const PERIOD = /^(?:19|20)\d\d(?:-(?:0[1-9]|1[0-2]))?$/;

/** Whether a report is an organisation's account of its own results, and if so whose, and of what period. */
export function filingOf(input: Input, given: Given): Filing {
  const said = { issuer: given.issuer ?? input.issuer, period: given.period ?? input.period };
  const { text } = input;
  // A news report may have such a headline, but has no such line of its own.
  const isFiling =
    !!(said.issuer ?? given.period) || (HEADING.test(text.slice(0, TOP)) && /\b(?:we|our|the company)\b/i.test(text));
  if (!isFiling) return { isFiling, issuer: null, period: null, warnings: [] };
  const issuer = said.issuer ?? issuerIn(text);
  const named = said.period && periodNamed(said.period);
  const period = named || periodIn(text);
  const lacking = [issuer ? [] : 'issuer', period ? [] : 'period'].flat();
  const options = lacking.map((what) => `--${what}`).join(' and ');
  const warning = `Its ${lacking.join(' and ')} could not be found, so its events join no other report's. Give ${options}.`;
  const unread = said.period && !named && `"${said.period.slice(0, 60)}" is not a period. Write it as 2024 or 2024-Q2.`;
  return { isFiling, issuer, period, warnings: [unread || [], lacking.length > 0 ? warning : []].flat() };
}

/** "FY2024" and "fiscal 2024" are 2024, and "Q2 2024" is the month that ends it. */
export function periodNamed(spelling: string): string | undefined {
  // A spreadsheet may have saved a year as 2,024 or 2024.0.
  const name = spelling
    .normalize('NFKC')
    .trim()
    .replace(/^(\d)[,. ]?(\d{3})(?:[.,]0+|0*E\+0?3)?$/i, '$1$2');
  const [, before, year, after] =
    /^(?:Q([1-4])\W{0,9})?(?:FY|fiscal)?\s*(\d{4}(?:-\d\d)?)(?:-\d\d|\W*Q([1-4]))?$/i.exec(name) ?? [];
  const quarter = before ?? after;
  const period = quarter ? `${year}-${String(3 * Number(quarter)).padStart(2, '0')}` : year;
  return period !== undefined && PERIOD.test(period) ? period : undefined;
}

function issuerIn(text: string): string | null {
  for (const { pattern, top = Infinity, least = 1 } of ISSUERS) {
    const names = Array.from(text.slice(0, top).matchAll(pattern), ([, name]) => withoutHeading(oneLine(name!)));
    const named = names.filter(
      (name) => !/^(?:the|our) (?:company|corporation|group)$|\b(?:The|Our) Company$/i.test(name),
    );
    const [first, second] = sortBy(Object.entries(countBy(named)), ([, count]) => -count);
    if (!first || first[1] < least || (least > 1 && first[1] < 2 * (second?.[1] ?? 0))) continue;
    return isUpperCase(first[0]) ? first[0].replace(/(?!LLC|PLC)\b\p{Lu}{3,}/gu, capitalize) : first[0];
  }
  return null;
}

/** Where a line break was lost, a heading is stuck to the name: "OVERVIEWAcme Corp", "DataACME CORP". */
function withoutHeading(name: string): string {
  return name.replace(/^.*\p{Lu}{4,}(?=\p{Lu}\p{Ll})|^.*\p{Ll}{3}(?=\p{Lu}{4})/u, '');
}

/** The quarter that it opens with; else the latest year that it often names, and does not only look ahead to. */
function periodIn(text: string): string | null {
  const quarter = /(?:quarter(?:ly period)?|three months) ended,? (\p{L}+ \d\d?, \d{4})/iu.exec(text.slice(0, TOP));
  if (quarter && !/years? ended|10-K|item\s+7/i.test(text.slice(0, quarter.index)))
    return findDates(quarter[1]!)[0]?.value?.slice(0, 7) ?? null;
  const years = text.match(/\b(?:19|20)\d\d\b/g) ?? [];
  const counts = countBy(years);
  const often = Object.keys(counts).filter((year) => counts[year]! >= 0.5 * Math.max(...Object.values(counts)));
  const isPast = (year: string): boolean =>
    new RegExp(
      String.raw`(?:ended \p{L}+ \d\d?,|annual report(?: for)?) ${year}|${year} annual report|(?:[a-z]ed|rose|fell|grew|was|were)\b[^.]{0,60}\b(?:in|for|during) (?:fiscal )?${year}|${year},? (?:compared|vs|versus|we \w+ed)`,
      'iu',
    ).test(text.replace(/\b(?:expect|anticipat|will|plan|estimat|project|schedul)[^.]{0,200}/gi, ''));
  return often.findLast(isPast) ?? maxBy(often, (year) => counts[year]) ?? null;
}
