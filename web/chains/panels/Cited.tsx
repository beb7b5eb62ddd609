import type { ReactNode } from 'react';
import type { PublishedFragment } from '../../api/operations';
import { ReportLink } from '../../parts/links';
import { dateSaid } from '../dates';

export function imprintOf({ publisher, issuer, publishedOn, period }: PublishedFragment): string {
  const date = publishedOn ?? period;
  return [publisher ?? issuer, date === null ? 'No date' : dateSaid(date)].filter(Boolean).join(', ');
}

/** Where some words come from. It opens the report at them. */
export function Cited({ report, at }: { report: PublishedFragment; at: { start: number; end: number } }): ReactNode {
  return (
    <p className="muted cited">
      <ReportLink of={report} at={at} /> · {imprintOf(report)}
    </p>
  );
}
