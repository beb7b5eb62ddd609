import { useSyncExternalStore, type ReactNode } from 'react';
import { Correct } from './Correct';

/** Empty unless all of the selection is in the contract's text. */
export function selectedWords(): string {
  const selection = getSelection();
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  const isInText = range && document.querySelector('.contract-text')?.contains(range.commonAncestorContainer);
  return isInText ? range.toString().replace(/\s+/g, ' ').trim() : '';
}

function watch(onChange: () => void): () => void {
  document.addEventListener('selectionchange', onChange);
  return () => document.removeEventListener('selectionchange', onChange);
}

/** Offers to make the selected words the passage of a correction. */
export function SelectedWords(): ReactNode {
  const words = useSyncExternalStore(watch, selectedWords);
  return (
    words && (
      <div className="selected-words row panel" role="group" aria-label="The selected words">
        <span className="muted">These words give</span>
        <Correct what="ELEMENT">A key fact…</Correct>
        <Correct what="PARTY">A party…</Correct>
        <Correct what="PROVISION" has>
          A provision…
        </Correct>
      </div>
    )
  );
}
