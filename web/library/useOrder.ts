import type { ColumnSort } from '@tanstack/react-table';
import { useViewState } from '../shell/address';

interface Order<Field> {
  orderBy?: { field: Field; descending: boolean }[];
  sorting: { by: ColumnSort | null; onChange: (by: ColumnSort | null) => void };
}

/** The order that the URL asks for, as the server takes it and as a table shows it. */
export function useOrder<Field extends string>(fields: Record<string, Field>): Order<Field> {
  const [state, set] = useViewState();
  const field = Object.values(fields).find((each) => each === state.get('sort'));
  const descending = state.has('descending');
  return {
    orderBy: field && [{ field, descending }],
    sorting: {
      by: field ? { id: field, desc: descending } : null,
      onChange: (by) => set({ sort: by?.id, descending: by?.desc ? 'true' : null }),
    },
  };
}
