import type { ReactNode } from 'react';
import type { NamedFragment } from '../api/operations';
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

/** What lets an exported row be traced, and joined to the BI tables. */
export function traceColumns<Row>(documentOf: (row: Row) => NamedFragment): Column<Row>[] {
  return [
    { header: 'Source', value: (row) => documentOf(row).source, exportOnly: true },
    { header: 'Id', value: (row) => documentOf(row).id, exportOnly: true },
  ];
}

export function sheetOf<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): Sheet {
  return [columns.map(({ header }) => header), ...rows.map((row) => columns.map(({ value }) => value(row)))];
}
