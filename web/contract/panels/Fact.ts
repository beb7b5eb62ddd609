import type { ReactNode } from 'react';
import { ELEMENTS } from '../../../common/elementLabels';
import type { DraftReviewQuery, ElementKind, ElementStatus, TermStatus } from '../../api/operations';
import { said } from '../../parts/words';
import type { Range } from '../text/Reading';

export const ELEMENT_KINDS = Object.keys(ELEMENTS) as ElementKind[];

/** A line of the cover sheet. Those with one label are shown together. */
export interface Fact {
  label: string;
  value: string;
  note?: string;
  /** Where this document states it. */
  at?: Range;
  /** In place of the value, and of its link to the passage. */
  shown?: ReactNode;
}

type Stated = DraftReviewQuery['review']['elements'][number];

export function noteOn({ status, role }: { status: ElementStatus; role?: string | null }): string | undefined {
  const how = status === 'COMPUTED' || status === 'CORRECTED' ? status.toLowerCase() : null;
  return [role !== 'company' && role, how].filter(Boolean).join(', ') || undefined;
}

export function factOf(element: Stated): Fact {
  const { kind, inWords, start, end } = element;
  return { label: ELEMENTS[kind], value: inWords, note: noteOn(element), at: start < end ? { start, end } : undefined };
}

/** Says so where there is none, unless few contracts have one. */
export function orNotFound(kind: ElementKind, facts: Fact[]): Fact[] {
  const isExpected = kind !== 'EMPLOYMENT_ROLE' && kind !== 'SALARY';
  return facts.length === 0 && isExpected ? [{ label: ELEMENTS[kind], value: NOT_FOUND }] : facts;
}

export const NOT_FOUND = 'Not found';

interface Standing {
  status: TermStatus;
  nextExpiry: string | null;
  nextNoticeDay: string | null;
}

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

const dayInWords = (day: string): string => (day.length === 'YYYY-MM-DD'.length ? DAY.format(new Date(day)) : day);

/** Where a term stands today. Its days lead to the passages that they are worked out from. */
export function standingOf({ status, nextExpiry, nextNoticeDay }: Standing, facts: Fact[]): Fact[] {
  const from = (...kinds: ElementKind[]): Range | undefined =>
    kinds.flatMap((kind) => facts.find(({ label }) => label === ELEMENTS[kind])?.at ?? [])[0];
  return [
    { label: 'Status today', value: said(status) },
    nextExpiry && { label: 'Next expiry', value: dayInWords(nextExpiry), at: from('TERMINATION_DATE', 'TERM') },
    nextNoticeDay && {
      label: 'Give notice by',
      value: dayInWords(nextNoticeDay),
      note: nextExpiry && nextNoticeDay > nextExpiry ? 'it is too late for the next expiry' : undefined,
      at: from('NOTICE_PERIOD'),
    },
  ].filter((fact) => !!fact);
}
