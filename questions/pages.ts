import union from 'lodash/union';
import { beyond } from '../graph/beyond';
import { and, type Filter, type Scalar } from '../graph/filter';
import { propertyOf, type Key, type Label, type Node } from '../graph/model';
import type { Order, Store } from '../graph/Store';
import { BadQuestion, within } from './BadQuestion';

export const USUAL_PAGE = 20;
export const LARGEST_PAGE = 1000;

type SortValue = Scalar | null;

export interface PageRequest {
  first?: number | null;
  after?: string | null;
  /** Only these properties are needed of a page of stored nodes. */
  select?: readonly string[];
}

export interface Page<T> {
  nodes: T[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  /** Counted only if it is asked for. */
  count: () => Promise<number> | number;
}

export function pageSize({ first }: PageRequest): number {
  return within('first', first ?? USUAL_PAGE, 0, LARGEST_PAGE);
}

/** A keyset page: a cursor holds its node's sort values, so writes elsewhere in the list do not shift it. */
export async function pageOf<L extends Label>(
  store: Store,
  label: L,
  where: Filter,
  order: Order<L>,
  request: PageRequest,
): Promise<Page<Node<L>>> {
  const size = pageSize(request);
  const types = order.map(
    ([key, , nullable]) => `${propertyOf(label, key).type === 'text' ? 'string' : 'number'}${nullable ? '?' : ''}`,
  );
  const after = request.after == null ? undefined : beyond(order, readCursor(request.after, types));
  const select =
    request.select &&
    (union(
      request.select,
      order.map(([key]) => key),
    ) as Key<L>[]);
  const found = (await store.find(label, { where: and(where, after), order, limit: size + 1, select })) as Node<L>[];
  return page(
    found,
    size,
    (node) => order.map(([key]) => node[key] as SortValue),
    () => (!after && found.length <= size ? found.length : store.count(label, where)),
  );
}

/** A page of a list that is already in memory, in ascending order of a value and then of id. */
export function pageOfList<T extends { id: string }>(
  items: readonly T[],
  sortValue: (item: T) => string | number,
  request: PageRequest,
): Page<T> {
  type Place = [string | number, string];
  const placeOf = (item: T): Place => [sortValue(item), item.id];
  const order = ([a, aId]: Place, [b, bId]: Place): number =>
    a === b ? Number(aId > bId) - Number(aId < bId) : a < b ? -1 : 1;
  const after =
    request.after != null && items[0] && (readCursor(request.after, [typeof sortValue(items[0]), 'string']) as Place);
  const rest = items
    .filter((item) => !after || order(placeOf(item), after) > 0)
    .sort((a, b) => order(placeOf(a), placeOf(b)));
  return page(rest, pageSize(request), placeOf, () => items.length);
}

function page<T>(found: T[], size: number, placeOf: (node: T) => SortValue[], count: Page<T>['count']): Page<T> {
  const nodes = found.slice(0, size);
  const last = nodes.at(-1);
  const endCursor = last ? Buffer.from(JSON.stringify(placeOf(last))).toString('base64url') : null;
  return { nodes, pageInfo: { hasNextPage: found.length > size, endCursor }, count };
}

/** A type that ends in "?" admits null. */
function readCursor(cursor: string, types: string[]): SortValue[] {
  let values: unknown;
  try {
    values = JSON.parse(Buffer.from(cursor, 'base64url').toString());
  } catch {
    // Reported below.
  }
  const fits = (value: unknown, i: number): boolean =>
    value === null ? types[i]!.endsWith('?') : types[i]!.startsWith(typeof value);
  if (Array.isArray(values) && values.length === types.length && values.every(fits)) return values as SortValue[];
  throw new BadQuestion('"after" is not a cursor of this list. Pass the endCursor of its previous page.');
}
