import { useState, type ReactNode } from 'react';
import { JudgeClauseDocument, WithdrawVerdictDocument, type Decision, type JudgedFragment } from '../api/operations';
import { useChange } from '../api/useChange';
import { Badge } from '../parts/Badge';
import { Problem } from '../parts/states';
import { said, timeOf } from '../parts/words';

export function VerdictBadge({ of }: { of: { decision: Decision; outdated: boolean } | null }): ReactNode {
  if (!of) return null;
  if (of.outdated) return <Badge tone="warn">{said(of.decision)}, then changed</Badge>;
  return of.decision === 'ACCEPTED' ? <Badge tone="good">✓ Accepted</Badge> : <Badge tone="bad">⚑ Flagged</Badge>;
}

/** Accepts or flags a clause, with a note. */
export function Verdict({ clause }: { clause: JudgedFragment }): ReactNode {
  return <VerdictForm key={clause.id} clause={clause} />;
}

function VerdictForm({ clause: { id, text, verdict } }: { clause: JudgedFragment }): ReactNode {
  const [typed, setTyped] = useState<string>();
  const judging = useChange(JudgeClauseDocument);
  const withdrawing = useChange(WithdrawVerdictDocument);
  const note = typed ?? verdict?.note ?? '';
  const standing = verdict?.outdated === false ? verdict.decision : undefined;
  const unsaved = note.trim() !== (verdict?.note ?? '');
  const judge = (decision: Decision): void => judging.mutate({ clause: id, decision, note, quote: text });
  return (
    <div
      className="stack"
      role="group"
      aria-label="Your verdict"
      aria-busy={judging.isPending || withdrawing.isPending}
    >
      {verdict?.outdated && (
        <details>
          <summary>
            The clause has changed since it was {verdict.decision.toLowerCase()}. See what it said then.
          </summary>
          <p className="quoted">{verdict.wording}</p>
        </details>
      )}
      <textarea
        aria-label="Note"
        placeholder="Note"
        rows={2}
        value={note}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={({ currentTarget, relatedTarget }) => {
          if (standing && unsaved && !currentTarget.parentElement!.contains(relatedTarget)) judge(standing);
        }}
      />
      <div className="row">
        <button aria-pressed={standing === 'ACCEPTED'} onClick={() => judge('ACCEPTED')}>
          ✓ Accept
        </button>
        <button aria-pressed={standing === 'FLAGGED'} onClick={() => judge('FLAGGED')}>
          ⚑ Flag
        </button>
        {standing && unsaved && <button onClick={() => judge(standing)}>Save note</button>}
        {verdict && (
          <button
            className="plain"
            onClick={() => withdrawing.mutate({ id: verdict.id }, { onSuccess: () => setTyped('') })}
          >
            Withdraw
          </button>
        )}
        <span className="muted" role="status">
          {unsaved && !standing
            ? 'Accept or flag the clause to keep the note.'
            : verdict && `${said(verdict.decision)} ${timeOf(verdict.made)}`}
        </span>
      </div>
      <Problem error={judging.error ?? withdrawing.error} />
    </div>
  );
}
