import { useMemo, useState, type MouseEvent } from 'react';
import { rangeIn, useViewState } from '../../shell/address';
import type { Range } from './Reading';

/** The passage that the URL names, and a handler for clicks on any `Jump`. Each click makes it a new object. */
export function usePassage(): [Range | undefined, (event: MouseEvent) => void] {
  const [params, set] = useViewState();
  const [jumps, setJumps] = useState(0);
  const named = params.get('at');
  const at = useMemo(() => {
    const range = rangeIn(named);
    return range && { ...range, jumps };
  }, [named, jumps]);

  function follow(event: MouseEvent): void {
    const link = (event.target as Element).closest<HTMLElement>('[data-jump]');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const { jump, from } = link.dataset;
    if (jump === named) return setJumps(jumps + 1);
    // Back then returns to the words that were being read.
    if (from) set({ at: from }, { replace: true });
    set({ at: jump });
  }
  return [at, follow];
}
