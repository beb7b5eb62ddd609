import { useState, type ComponentProps, type ReactNode } from 'react';
import type { NamedFragment } from '../api/operations';
import { RemoveDialog } from '../parts/RemoveDialog';
import type { Table } from '../parts/Table';
import { count, nameOf } from '../parts/words';

type Ticks = ComponentProps<typeof Table<NamedFragment>>['ticks'];

/** Tick boxes for a table, and the button that removes the ticked. A row that a filter has hidden is never removed. */
export function useRemoval(shown: NamedFragment[] = []): { ticks: Ticks; button: ReactNode } {
  const [ticked, setTicked] = useState<Record<string, boolean>>({});
  const [asked, setAsked] = useState<NamedFragment[]>();
  const chosen = shown.filter(({ id }) => ticked[id]);
  return {
    ticks: { idOf: ({ id }) => id, nameOf, ticked, onChange: setTicked },
    button: (
      <>
        {chosen.length > 0 && <button onClick={() => setAsked(chosen)}>Remove {count(chosen.length)}…</button>}
        {asked && (
          <RemoveDialog documents={asked} onRemoved={() => setTicked({})} onClose={() => setAsked(undefined)} />
        )}
      </>
    ),
  };
}
