import type { ReactNode } from 'react';
import { RejectRelationDocument, type UndoableFragment } from '../../api/operations';
import { useChange } from '../../api/useChange';
import { Problem } from '../../parts/states';

export function Reject({ id, onRejected }: { id: string; onRejected: (made: UndoableFragment) => void }): ReactNode {
  const reject = useChange(RejectRelationDocument);
  // By the time that it is done this button has gone, and only the promise is left to tell.
  const run = (): Promise<void> =>
    reject.mutateAsync({ id }).then(
      ({ rejectRelation }) => onRejected(rejectRelation),
      () => undefined,
    );
  return (
    <>
      <button
        className="plain"
        title="The report does not say this"
        disabled={reject.isPending}
        onClick={() => void run()}
      >
        {reject.isPending ? 'Rejecting…' : 'Reject'}
      </button>
      <Problem error={reject.error} />
    </>
  );
}
