import type { ReactNode } from 'react';
import type { Sheet, Value } from './save';

/** One declaration serves a table and its export. */
export interface Column<Row> {
  header: string;
  value: (row: Row) => Value;
  /** How the table shows it, if not as its value. */
  cell?: (row: Row) => ReactNode;
  className?: string;
  /** The server's name for the order by this column, in a table that the server sorts. */
  order?: string;
  /** It is in the export but not in the table. */
  exportOnly?: boolean;
}

export function sheetOf<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): Sheet {
  return [columns.map(({ header }) => header), ...rows.map((row) => columns.map(({ value }) => value(row)))];
}
