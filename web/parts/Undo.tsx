import { useMutationState } from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import {
  UndoCorrectionDocument,
  type CorrectionKind,
  type UndoableFragment,
  type UndoCorrectionMutation,
} from '../api/operations';
import { useChange } from '../api/useChange';
import { Problem } from './states';
import { said, timeOf } from './words';
import './undo.css';

const DONE: Partial<Record<CorrectionKind, string>> = {
  MERGE: 'Parties merged',
  SPLIT: 'Contracts split off',
  OWN_COMPANIES: 'Your companies changed',
  MERGE_EVENTS: 'Events merged',
  SPLIT_EVENT: 'Mentions split off',
  REJECT_RELATION: 'Relation rejected',
};

/** A correction, and the button that takes it back. */
export function Undo({ of: { id, kind, made } }: { of: UndoableFragment }): ReactNode {
  const undo = useChange(UndoCorrectionDocument);
  return (
    <div className="row grow">
      <span className="grow">
        {DONE[kind] ?? said(kind)} <span className="muted">{timeOf(made)}</span>
      </span>
      <button onClick={() => undo.isPending || undo.mutate({ id })}>{undo.isPending ? 'Undoing…' : 'Undo'}</button>
      <Problem error={undo.error} />
    </div>
  );
}

/** The notice of the correction just made, which outlasts what it corrected, and the function that shows one. */
export function useUndoNotice(): [ReactNode, (made: UndoableFragment) => void] {
  const [made, setMade] = useState<UndoableFragment>();
  const undone = useMutationState({
    select: ({ state }) => (state.data as Partial<UndoCorrectionMutation> | undefined)?.undoCorrection?.id,
  });
  if (made && undone.includes(made.id)) setMade(undefined);
  return [made && <Notice key={made.id} of={made} onClose={() => setMade(undefined)} />, setMade];
}

function Notice({ of, onClose }: { of: UndoableFragment; onClose: () => void }): ReactNode {
  const notice = useRef<HTMLDivElement>(null);
  // The button that made the correction has often gone, and the focus with it.
  useEffect(() => notice.current?.focus(), []);
  return (
    <div ref={notice} className="undo-notice panel row" role="status" aria-label="Last correction" tabIndex={-1}>
      <Undo of={of} />
      <button onClick={onClose}>Dismiss</button>
    </div>
  );
}
