import { useEffect, useRef, type ReactNode } from 'react';
import type { ReportQuery } from '../../api/operations';
import { Badge } from '../../parts/Badge';
import { ReportLink } from '../../parts/links';
import { Marked, marksOf, type Mark } from '../Marked';

export type Report = Extract<ReportQuery['document'], { __typename: 'Report' }>;

export function ReportText({ report, at }: { report: Report; at?: { start: number; end: number } }): ReactNode {
  const { id, text, source, url, collection, duplicateOf, warnings, relations } = report;
  const body = useRef<HTMLDivElement>(null);
  const { start, end } = at ?? {};
  useEffect(() => {
    // After the router, which scrolls a new view to its top.
    const frame = requestAnimationFrame(() =>
      body.current?.querySelector('.as-passage')?.scrollIntoView({ block: 'center' }),
    );
    return () => cancelAnimationFrame(frame);
  }, [id, start, end]);
  const passage: Mark[] = at ? [{ ...at, role: 'passage' }] : [];
  return (
    <article className="panel stack" aria-label="Text">
      {warnings.map((warning) => (
        <p key={warning}>
          <Badge tone="warn">Warning</Badge> {warning}
        </p>
      ))}
      {duplicateOf && (
        <p>
          <Badge>Copy</Badge> It has the same words as <ReportLink of={duplicateOf} />, and counts once with it.
        </p>
      )}
      <div ref={body} className="quoted report-text">
        <Marked text={text} start={0} marks={[...relations.flatMap((each, i) => marksOf(each, i + 1)), ...passage]} />
      </div>
      <p className="muted cited">
        {[source, collection].filter(Boolean).join(' · ')}
        {url && ' · '}
        {url && /^https?:\/\//i.test(url) ? (
          <a href={url} target="_blank" rel="noreferrer">
            {url}
          </a>
        ) : (
          url
        )}
      </p>
    </article>
  );
}
