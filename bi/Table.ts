import type { Scalar } from '../graph/filter';
import type { Cell, Selection } from '../graph/Selection';
import type { Store } from '../graph/Store';
import type { Operand } from '../graph/values';

export type ColumnType = 'text' | 'integer' | 'decimal' | 'boolean' | 'date';

/** One value for each column that was asked for. A date is YYYY-MM-DD. */
export type Row = (Scalar | null)[];

/** Work on a batch of rows that no store can do. It is done once for all the columns that share it. */
export interface Computation {
  inputs: Record<string, Operand>;
  run: (inputs: Record<string, Cell>[], store: Store) => Promise<unknown[]> | unknown[];
}

/** It is worked out after its row is read, so it cannot filter or order. */
export interface Computed {
  op: 'computed';
  by: Computation;
  pick: (result: unknown) => Scalar | null;
}

/** A function gives a value that depends on the day, or on what users have said. */
export type Source = Operand | Computed | ((store: Store) => Promise<Operand> | Operand);

export interface Column {
  type: ColumnType;
  description: string;
  /** By default, the property that has the column's name. */
  source?: Source;
  /** The table whose `id` it holds. */
  references?: string;
}

export type Columns = Record<string, Column>;

export interface Table extends Pick<Selection, 'from' | 'where'> {
  name: string;
  /** What one of its rows is called. */
  row: string;
  description: string;
  /** `id` is the key. */
  columns: Columns & { id: Column };
}

export function isComputed(source: Source | undefined): source is Computed {
  return typeof source === 'object' && source.op === 'computed';
}

export function isKey(name: string, { references }: Column): boolean {
  return name === 'id' || references !== undefined;
}
