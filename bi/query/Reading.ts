import uniqBy from 'lodash/uniqBy';
import { and, type Filter } from '../../graph/filter';
import type { Sort } from '../../graph/Selection';
import type { Store } from '../../graph/Store';
import type { Operand } from '../../graph/values';
import { BadQuestion } from '../../questions/BadQuestion';
import type { Table } from '../Table';
import { fieldNamed, fieldsOf, storedField, type Field } from './Field';
import { filterOf } from './filterOf';

export const MOST_SORT_COLUMNS = 8;

export const QUERY_OPTIONS = ['filter', 'select', 'orderby', 'top', 'skip'] as const;

/** OData's query options, as they were written. */
export type TableQuery = Partial<Record<(typeof QUERY_OPTIONS)[number], string>>;

export interface Ordering {
  field: Field & { source: Operand };
  direction: 'asc' | 'desc';
}

/** The rows and columns that are wanted of a table. */
export interface Reading {
  table: Table;
  fields: Field[];
  where: Filter;
  /** It ends with the key, so no rows tie. */
  order: Ordering[];
  offset?: number;
  limit?: number;
}

export async function readingOf(table: Table, store: Store, query: TableQuery = {}): Promise<Reading> {
  const all = await fieldsOf(table, store);
  const selected = itemsOf(query.select ?? '*').flatMap((name) => (name === '*' ? all : fieldNamed(all, name)));
  return {
    table,
    fields: [...new Set(selected)],
    where: and(table.where, query.filter === undefined ? undefined : filterOf(query.filter, all)),
    order: orderOf(query.orderby, all),
    offset: wholeNumber('skip', query.skip),
    limit: wholeNumber('top', query.top),
  };
}

/** To OData, null is the least value. */
export function sortOf({ field: { name, source }, direction }: Ordering): Sort {
  return name === 'id' ? [source, direction] : [source, direction, direction === 'asc' ? 'nullsFirst' : 'nullsLast'];
}

function orderOf(orderby: string | undefined, fields: Field[]): Ordering[] {
  const items = orderby === undefined ? [] : itemsOf(orderby);
  if (items.length > MOST_SORT_COLUMNS)
    throw new BadQuestion(`Rows may be ordered by ${MOST_SORT_COLUMNS} columns at most.`);
  const order = [...items, 'id'].map((item): Ordering => {
    const [, name, direction] = /^(\w+)(?:\s+(asc|desc))?$/i.exec(item) ?? [];
    if (!name) throw new BadQuestion(`Cannot order by "${item}". Name a column, and then asc or desc.`);
    return { field: storedField(fields, name), direction: direction?.toLowerCase() === 'desc' ? 'desc' : 'asc' };
  });
  return uniqBy(order.slice(0, order.findIndex(({ field }) => field.name === 'id') + 1), ({ field }) => field.name);
}

function itemsOf(list: string): string[] {
  return list.split(',').map((item) => item.trim());
}

function wholeNumber(name: string, written: string | undefined): number | undefined {
  if (written === undefined) return undefined;
  // No table is longer, and a store may refuse more.
  if (/^\d+$/.test(written)) return Math.min(Number(written), 2 ** 30 - 1);
  throw new BadQuestion(`"${name}" must be a whole number from 0 up, not "${written}".`);
}
