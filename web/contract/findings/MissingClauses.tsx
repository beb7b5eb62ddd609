import type { ReactNode } from 'react';
import type { DraftReviewQuery } from '../../api/operations';
import { percent } from '../../parts/words';
import { Section } from '../panels/Section';
import { Some } from '../panels/Some';

export type Gap = DraftReviewQuery['review']['missingClauses'][number] & {
  /** A link to where the example comes from. */
  from?: ReactNode;
};

export function shareOf({ peerShare, peerCount }: Pick<Gap, 'peerShare' | 'peerCount'>): string {
  return `${percent(peerShare)} of ${peerCount > 0 ? `its ${peerCount} peers` : 'public contracts'} deal with it`;
}

export function MissingClauses({ of, isAmendment }: { of: Gap[]; isAmendment: boolean }): ReactNode {
  return (
    <Section title="Missing clauses" count={of.length}>
      <Some of={of} none={isAmendment ? 'Not checked in an amendment.' : 'None found.'}>
        {(gap) => (
          <>
            <p>
              <strong>{gap.topic}</strong> <span className="muted">{shareOf(gap)}</span>
            </p>
            {gap.example && (
              <details>
                <summary>For example</summary>
                <p className="quoted">{gap.example}</p>
                {gap.from}
              </details>
            )}
          </>
        )}
      </Some>
    </Section>
  );
}
