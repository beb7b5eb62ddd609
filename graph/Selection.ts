import type { Filter, Scalar } from './filter';
import { propertyOf, type Label } from './model';
import type { Operand } from './values';

/** Say where nulls go if the operand may be null. No index then serves the order. */
export type Sort = readonly [Operand, 'asc' | 'desc', ('nullsFirst' | 'nullsLast')?];

/** Nulls are passed over, and a count of nothing in particular counts the rows. */
export type Total = { op: 'count'; of?: Operand } | { op: 'distinct' | 'min' | 'max'; of: Operand };

/** Flat rows, made from nodes and from those that they lead to. */
export interface Selection {
  /** A label, or the rows of other selections together. Those give the same names, which serve as properties. */
  from: Label | readonly Selection[];
  where?: Filter;
  values: Record<string, Operand>;
  /** With these there is one row for each distinct set of `values`, in no order. */
  totals?: Record<string, Total>;
  order?: readonly Sort[];
  offset?: number;
  limit?: number;
}

/** A boolean that was worked out may come as 0 or 1. */
export type Cell = Scalar | null | string[] | number[];

export const ROWS_A_BATCH = 1000;

/** In the order of a row's cells. */
export function namesOf({ values, totals }: Selection): string[] {
  return Object.keys({ ...values, ...totals });
}

/** As `propertyOf` does for a label, this keeps any name but our own out of a query's text. */
export function checkedKey(from: Selection['from'], key: string): string {
  if (typeof from === 'string') propertyOf(from, key);
  else if (!/^\w+$/.test(key) || !from.every((each) => namesOf(each).includes(key)))
    throw new Error(`The selection has no value "${key}".`);
  return key;
}
