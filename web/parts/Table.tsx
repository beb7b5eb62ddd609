import {
  functionalUpdate,
  getCoreRowModel,
  getSortedRowModel,
  useReactTable,
  type ColumnSort,
  type RowSelectionState,
} from '@tanstack/react-table';
import { useMemo, type ReactNode } from 'react';
import type { Column } from './Column';

interface Props<Row> {
  label: string;
  columns: readonly Column<Row>[];
  rows: Row[];
  /** Who sorts. The server sorts by the columns that have an `order`; the browser can only sort a whole list. */
  sorting?: 'here' | { by: ColumnSort | null; onChange: (by: ColumnSort | null) => void };
  /** Gives each row a tick box. */
  ticks?: {
    idOf: (row: Row) => string;
    nameOf: (row: Row) => string;
    ticked: RowSelectionState;
    onChange: (ticked: RowSelectionState) => void;
  };
  className?: string;
}

const SORTED = { asc: ['ascending', ' ↑'], desc: ['descending', ' ↓'] } as const;

export function Table<Row>({ label, columns, rows, sorting, ticks, className = '' }: Props<Row>): ReactNode {
  const server = typeof sorting === 'object' ? sorting : undefined;
  const shown = useMemo(() => columns.filter(({ exportOnly }) => !exportOnly), [columns]);
  const sorted = server?.by ? [server.by] : [];
  const table = useReactTable({
    data: rows,
    columns: useMemo(
      () =>
        shown.map(({ header, order, value }) => ({
          id: order ?? header,
          accessorFn: (row: Row) => value(row) ?? undefined,
          sortUndefined: 'last' as const,
          enableSorting: sorting === 'here' || order !== undefined,
        })),
      [shown, sorting],
    ),
    getCoreRowModel: getCoreRowModel(),
    getSortedRowModel: getSortedRowModel(),
    getRowId: ticks?.idOf,
    autoResetAll: false,
    enableSorting: sorting !== undefined,
    enableMultiSort: false,
    manualSorting: server !== undefined,
    state: { rowSelection: ticks?.ticked ?? {}, ...(server && { sorting: sorted }) },
    onRowSelectionChange: (update) => ticks?.onChange(functionalUpdate(update, ticks.ticked)),
    ...(server && {
      sortDescFirst: false,
      onSortingChange: (update) => server.onChange(functionalUpdate(update, sorted)[0] ?? null),
    }),
  });
  return (
    <div className={`table ${className}`} role="region" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {ticks && (
              <th className="tick">
                <input
                  type="checkbox"
                  aria-label="Select all that are shown"
                  checked={table.getIsAllRowsSelected()}
                  onChange={table.getToggleAllRowsSelectedHandler()}
                />
              </th>
            )}
            {table.getAllColumns().map((column, i) => {
              const [direction, arrow] = column.getIsSorted() ? SORTED[column.getIsSorted() as 'asc' | 'desc'] : [];
              return (
                <th key={column.id} scope="col" className={shown[i]!.className} aria-sort={direction}>
                  {column.getCanSort() ? (
                    <button className="plain" onClick={column.getToggleSortingHandler()}>
                      {shown[i]!.header}
                      <span aria-hidden>{arrow}</span>
                    </button>
                  ) : (
                    shown[i]!.header
                  )}
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>
          {table.getRowModel().rows.map((row) => (
            <tr key={row.id}>
              {ticks && (
                <td className="tick">
                  <input
                    type="checkbox"
                    aria-label={`Select ${ticks.nameOf(row.original)}`}
                    checked={row.getIsSelected()}
                    onChange={row.getToggleSelectedHandler()}
                  />
                </td>
              )}
              {shown.map(({ header, className, cell, value }) => (
                <td key={header} className={className}>
                  {(cell ?? value)(row.original)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
