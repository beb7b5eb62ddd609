import type { ReactNode } from 'react';
import type { ReportRelationFragment } from '../../api/operations';
import { To } from '../../parts/links';
import { Undo, useUndoNotice } from '../../parts/Undo';
import { counted, percent } from '../../parts/words';
import { useViewState } from '../../shell/address';
import { linkKey } from '../Asked';
import { verbOf } from '../linkWords';
import { Qualifiers } from '../panels/LinkButton';
import { Reject } from '../panels/Reject';
import type { Report } from './ReportText';

export function Relations({ report: { relations, corrections } }: { report: Report }): ReactNode {
  const [, set] = useViewState();
  const [notice, onRejected] = useUndoNotice();
  return (
    <aside className="chain-panel panel stack" aria-label="Relations" tabIndex={0}>
      <h2 className="eyebrow">{counted(relations.length, 'relation')}</h2>
      {relations.length === 0 && <p className="muted">No cause and effect was found, so it is in no chain.</p>}
      {relations.map((relation, i) => {
        const { id, kind, cause, effect, sentences, attributedTo, confidence } = relation;
        const link = linkKey({ cause: cause.event, effect: effect.event, kind });
        const at = `${sentences[0]!.start}-${sentences.at(-1)!.end}`;
        return (
          <section key={id} className="stack chain" aria-label={`Relation ${i + 1}`}>
            <p className="row eyebrow">
              <span className="grow">Relation {i + 1}</span>
              {percent(confidence)} sure
            </p>
            <Claim of={relation} />
            {attributedTo && <p className="muted">Said by {attributedTo}</p>}
            <div className="row">
              <To path="/chains" params={{ event: effect.event.id, link }}>
                See its chain
              </To>
              <button className="plain grow" onClick={() => set({ at }, { replace: true })}>
                Show in the text
              </button>
              <Reject id={id} onRejected={onRejected} />
            </div>
          </section>
        );
      })}
      {corrections.map((correction) => (
        <section key={correction.id} className="stack chain">
          <Undo of={correction} />
          {correction.relation && <Claim of={correction.relation} />}
        </section>
      ))}
      {notice}
    </aside>
  );
}

function Claim({ of }: { of: ReportRelationFragment }): ReactNode {
  return (
    <div className="steps">
      <span className="event-button">{of.cause.text}</span>
      <span className="link-button muted">
        {verbOf(of)} <Qualifiers of={of} />
      </span>
      <span className="event-button">{of.effect.text}</span>
    </div>
  );
}
