import upperFirst from 'lodash/upperFirst';
import { ElementKind, ElementStatus } from '../../graph/vocabulary';
import { oneLine } from '../../ingest/text/Range';

export interface Valued {
  kind: ElementKind;
  value: string | null;
  status: ElementStatus;
  text?: string;
}

/** An element's value as a cover sheet shows it, or why it has none. */
export function valueInWords({ kind, value, status, text }: Valued): string {
  if (value === null) {
    if (status === ElementStatus.AMBIGUOUS) return text ? `${oneLine(text)} (ambiguous)` : 'Ambiguous';
    return status === ElementStatus.REDACTED ? 'Redacted' : 'None';
  }
  if (kind === ElementKind.TITLE || kind === ElementKind.PARTY || kind === ElementKind.EMPLOYMENT_ROLE) return value;
  const isSum = kind === ElementKind.SALARY || kind === ElementKind.LIABILITY_CAP;
  return upperFirst(isSum ? value.replace(/\d[\d.]*/, (sum) => Number(sum).toLocaleString('en')) : inWords(value));
}

/** Spells out a day, or the lengths in a value. */
export function inWords(value: string): string {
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
