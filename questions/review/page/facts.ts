import groupBy from 'lodash/groupBy';
import upperFirst from 'lodash/upperFirst';
import { ElementKind, ElementStatus } from '../../../graph/vocabulary';
import { oneLine } from '../../../ingest/text/Range';
import { TermStatus } from '../../portfolio/status';
import type { Review } from '../Review';
import { markup, type Markup } from './markup';
import { excerpt } from './phrasing';

const MOST_PARTIES = 4;

const LABELS: Partial<Record<ElementKind, string>> = {
  PARTY: 'Parties',
  AGREEMENT_DATE: 'Made',
  EFFECTIVE_DATE: 'Effective',
  TERM: 'Term',
  TERMINATION_DATE: 'First term ends',
  RENEWAL: 'Renewal',
  NOTICE_PERIOD: 'Notice',
  GOVERNING_LAW: 'Governing law',
  EMPLOYMENT_ROLE: 'Role',
  SALARY: 'Salary',
  LIABILITY_CAP: 'Liability cap',
};

/** The cover sheet's panel of parties, dates and sums. */
export function facts({ elements, limits, dates }: Review): Markup {
  const byKind = groupBy([...elements, ...limits], 'kind');
  const rows = Object.entries(LABELS).flatMap(([kind, label]) => {
    const own = byKind[kind] ?? [];
    const isExpected = kind === ElementKind.PARTY.toString() || kind === ElementKind.GOVERNING_LAW.toString();
    if (own.length === 0 && !isExpected) return [];
    const values = own.slice(0, MOST_PARTIES).map((element) => markup`<dd>${excerpt(valueOf(element), 70)}</dd>`);
    const rest = own.length === 0 ? 'Not found' : own.length > MOST_PARTIES && `and ${own.length - MOST_PARTIES} more`;
    return markup`<div class="${kind.toLowerCase()}"><dt>${label}</dt>${values}${rest && markup`<dd class="none">${rest}</dd>`}</div>`;
  });
  const standing = {
    [`On ${inWords(dates.asOf)}`]:
      dates.status === TermStatus.UNKNOWN ? null : upperFirst(dates.status.toLowerCase().replaceAll('_', ' ')),
    'Next expiry': dates.nextExpiry && inWords(dates.nextExpiry),
    'Give notice by': dates.nextNoticeDay && inWords(dates.nextNoticeDay),
  };
  const today = Object.entries(standing).flatMap(([label, value]) =>
    value ? markup`<div><dt>${label}</dt><dd>${value}</dd></div>` : [],
  );
  return markup`<dl>${rows}${today}</dl>`;
}

function valueOf({ kind, value, status, role, text }: Review['elements'][number]): string {
  if (value === null)
    return status === ElementStatus.AMBIGUOUS
      ? `${oneLine(text)} (ambiguous)`
      : status === ElementStatus.REDACTED
        ? 'Redacted'
        : 'None';
  const isName = kind === ElementKind.PARTY || kind === ElementKind.EMPLOYMENT_ROLE;
  const isSum = kind === ElementKind.SALARY || kind === ElementKind.LIABILITY_CAP;
  const shown = isName
    ? value
    : upperFirst(isSum ? value.replace(/\d[\d.]*/, (amount) => Number(amount).toLocaleString('en')) : inWords(value));
  const note = status === ElementStatus.COMPUTED ? 'computed' : role !== 'company' && role;
  return note ? `${shown} (${note})` : shown;
}

/** Spells out a day, or the lengths in a value. */
function inWords(value: string): string {
  if (/^\d{4}-\d\d-\d\d$/.test(value))
    return new Date(value).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
  const counted = (count: number, unit: string): string =>
    count > 0 ? `${count} ${unit}${count === 1 ? '' : 's'}` : '';
  return value.replace(/\bP(?=\d)(?:(\d+)M)?(?:(\d+)D)?/, (_, months = '0', days = '0') =>
    [months % 12 === 0 ? counted(months / 12, 'year') : counted(+months, 'month'), counted(+days, 'day')]
      .filter(Boolean)
      .join(' '),
  );
}
