import { useState, type ReactNode } from 'react';
import type { EvidenceFragment, LinkEvidenceQuery } from '../../api/operations';
import { counted, percent } from '../../parts/words';
import { useExploring } from '../Exploring';
import { verbOf } from '../linkWords';
import { Marked, marksOf } from '../Marked';
import { EventButton } from './ChainList';
import { Cited } from './Cited';
import { Qualifiers } from './LinkButton';
import { Reject } from './Reject';

const FIRST_SOURCES = 10;

export function LinkPanel({ link }: { link: LinkEvidenceQuery['causalLinks'][number] }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const { sources, denials } = link;
  return (
    <>
      <div className="steps lead">
        <EventButton of={link.cause} />
        <span className="link-button">
          {verbOf(link)} <Qualifiers of={link} />
        </span>
        <EventButton of={link.effect} />
      </div>
      {denials.length > 0 && (
        <section className="stack chain">
          <h2 className="eyebrow">{counted(denials.length, 'denial')}</h2>
          {denials.map((relation) => (
            <Evidence key={relation.id} of={relation} />
          ))}
        </section>
      )}
      {sources.length > 0 && (
        <section className="stack chain">
          <h2 className="row eyebrow">
            <span className="grow">{counted(sources.length, 'independent source')}</span>
            <span title="The chance that at least one was read rightly">{percent(link.confidence)} sure</span>
          </h2>
          {sources.slice(0, showsAll ? undefined : FIRST_SOURCES).map(({ evidence: [first, ...rest] }) => (
            <div key={first!.id} className="stack">
              <Evidence of={first!} />
              {rest.length > 0 && (
                <details className="same-source">
                  <summary>{rest.length} more from the same source</summary>
                  {rest.map((relation) => (
                    <Evidence key={relation.id} of={relation} />
                  ))}
                </details>
              )}
            </div>
          ))}
          {!showsAll && sources.length > FIRST_SOURCES && (
            <button onClick={() => setShowsAll(true)}>Show all sources</button>
          )}
        </section>
      )}
    </>
  );
}

function Evidence({ of }: { of: EvidenceFragment }): ReactNode {
  const { onCorrected } = useExploring();
  const { sentences, attributedTo } = of;
  return (
    <article className={`evidence ${of.stance.toLowerCase()}`}>
      {sentences.map((sentence) => (
        <blockquote key={sentence.start} className="quoted">
          <Marked {...sentence} marks={marksOf(of)} />
        </blockquote>
      ))}
      <Cited report={of.report} at={{ start: sentences[0]!.start, end: sentences.at(-1)!.end }} />
      <div className="row muted">
        <span className="grow">
          {of.stance === 'DENIED' ? 'Denied' : 'Said'} by {attributedTo ?? 'the report itself'} ·{' '}
          {percent(of.confidence)} sure
        </span>
        <Reject id={of.id} onRejected={onCorrected} />
      </div>
    </article>
  );
}
