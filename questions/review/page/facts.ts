import groupBy from 'lodash/groupBy';
import omit from 'lodash/omit';
import upperFirst from 'lodash/upperFirst';
import { ELEMENTS } from '../../../common/elementLabels';
import { ElementKind, ElementStatus } from '../../../graph/vocabulary';
import { TermStatus } from '../../portfolio/status';
import type { Review } from '../Review';
import { inWords, valueInWords } from '../valueInWords';
import { markup, type Markup } from './markup';
import { excerpt } from './phrasing';

const MOST_PARTIES = 4;

/** The cover sheet's panel of parties, dates and sums. */
export function facts({ elements, limits, dates }: Review): Markup {
  const byKind = groupBy([...elements, ...limits], 'kind');
  const rows = Object.entries(omit(ELEMENTS, 'TITLE')).flatMap(([kind, label]) => {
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

function valueOf(element: Review['elements'][number]): string {
  const { value, status, role } = element;
  const note = value !== null && (status === ElementStatus.COMPUTED ? 'computed' : role !== 'company' && role);
  return note ? `${valueInWords(element)} (${note})` : valueInWords(element);
}
