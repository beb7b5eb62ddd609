import { lazy, Suspense, type ReactNode } from 'react';
import { RareClauseDocument, type RareClauseQuery } from '../api/operations';
import { useAnswer } from '../api/useAnswer';
import { Badge } from '../parts/Badge';
import { Differences } from '../parts/Differences';
import { ContractLink } from '../parts/links';
import { Empty, Loaded } from '../parts/states';
import { clauseName } from '../parts/words';
import { Verdict } from './Verdict';

type Clause = NonNullable<RareClauseQuery['clause']>;

const Curve = lazy(async () => ({ default: (await import('./Curve')).Curve }));

export function RareClause({ id }: { id: string }): ReactNode {
  const answer = useAnswer(RareClauseDocument, { id }, { keepLast: true });
  return (
    <Loaded of={answer}>
      {({ clause }) =>
        clause ? (
          <Explained key={clause.id} clause={clause} />
        ) : (
          <Empty title="That clause is gone.">Choose one from the list.</Empty>
        )
      }
    </Loaded>
  );
}

function Explained({ clause }: { clause: Clause }): ReactNode {
  const { contract, rarestSentence: sentence, parent, page, supersededBy } = clause;
  const { explanation, deviations = [] } = sentence ?? {};
  const { usual } = explanation ?? {};
  return (
    <>
      <section className="panel stack" aria-label="The clause">
        <div className="row">
          <h2>{clauseName({ ...clause, heading: clause.heading ?? parent?.heading ?? null })}</h2>
          <ContractLink of={contract} at={sentence ?? clause} />
          <span className="muted">
            {[contract.parties.map(({ name }) => name).join(' and '), page && `page ${page}`]
              .filter(Boolean)
              .join(', ')}
          </span>
          {supersededBy && (
            <Badge tone="warn">
              Replaced by <ContractLink of={supersededBy} />
            </Badge>
          )}
        </div>
        <InContext clause={clause} />
        <Verdict clause={clause} />
      </section>
      <div className="rare-why">
        <section className="panel stack" aria-label="Why it is rare">
          <h2>Why it has a rarity of {clause.rarity?.toFixed(2)}</h2>
          <p>{explanation?.summary}</p>
          {deviations.map(({ summary }, i) => (
            <p key={i}>
              <Badge tone="warn">Deviation</Badge> {summary}
            </p>
          ))}
          {usual ? (
            <>
              <Differences of={usual.differences} />
              <p className="muted">
                The usual wording is from <ContractLink of={usual.sentence.document} at={usual.sentence} />.
              </p>
            </>
          ) : (
            <p className="muted">No peer deals with the same thing, so there is no usual wording.</p>
          )}
          <p className="muted">
            {explanation?.basis.isThin && <Badge tone="warn">Few peers</Badge>} {explanation?.basis.description}
          </p>
        </section>
        {contract.contractType && contract.contractType.curve.length > 0 && (
          <Suspense>
            <Curve type={contract.contractType} likelihood={sentence?.likelihood ?? null} />
          </Suspense>
        )}
      </div>
    </>
  );
}

/** Scrolls a long clause to its marked sentence, and leaves the page where it is. */
function reveal(mark: HTMLElement | null): void {
  const box = mark?.parentElement;
  if (box) box.scrollTop = mark.offsetTop - Math.max(0, box.clientHeight - mark.offsetHeight) / 2;
}

function InContext({ clause }: { clause: Clause }): ReactNode {
  const { start, text } = clause.surroundings;
  const rarest = clause.rarestSentence ?? clause;
  // Files wrap their lines anywhere, so only a blank line is kept as a break.
  const between = (from: number, to = Infinity): string =>
    text.slice(from - start, to - start).replace(/\s+/g, (space) => (/\n.*\n/s.test(space) ? '\n' : ' '));
  return (
    <blockquote className="quoted context" tabIndex={0}>
      <span className="muted">
        {start > 0 && '…'}
        {between(start, clause.start)}
      </span>
      {between(clause.start, rarest.start)}
      <mark ref={reveal}>{between(rarest.start, rarest.end)}</mark>
      {between(rarest.end, clause.end)}
      <span className="muted">{between(Math.max(rarest.end, clause.end))}…</span>
    </blockquote>
  );
}
