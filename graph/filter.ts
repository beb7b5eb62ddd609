import { edgeOf, type Edge, type Key, type Label } from './model';
import type { Operand, Value } from './values';

export type Scalar = string | number | boolean;
export type Comparison = '=' | '<' | '<=' | '>' | '>=';

/**
 * The one filter tree that each store compiles. It has two truth values: a test of a null property
 * is false, so its negation is true. Only a `Selection` can test values other than the node's own properties.
 */
export type Filter =
  | { op: 'and' | 'or'; parts: Filter[] }
  | { op: 'not'; part: Filter }
  | { op: Comparison; key: Operand; value: Scalar | Value }
  | { op: 'in'; key: Operand; values: readonly Scalar[] }
  | { op: 'contains'; key: string; value: string }
  | { op: 'present'; key: Operand }
  | { op: 'to' | 'from'; edge: Edge; where: Filter };

/** Parts that are undefined are left out. With no parts it is true. */
export function and(...parts: (Filter | undefined)[]): Filter {
  return { op: 'and', parts: parts.filter((part) => part !== undefined) };
}

/** With no parts it is false. */
export function or(...parts: Filter[]): Filter {
  return { op: 'or', parts };
}

export function not(part: Filter): Filter {
  return { op: 'not', part };
}

export function compare(key: Operand, op: Comparison, value: Scalar | Value): Filter {
  return { op, key, value };
}

export function eq(key: Operand, value: Scalar): Filter {
  return compare(key, '=', value);
}

/** Equality if a value is given, else no condition. */
export function eqIfGiven(key: string, value: Scalar | null | undefined): Filter | undefined {
  return value == null ? undefined : eq(key, value);
}

export function isIn(key: Operand, values: Iterable<Scalar>): Filter {
  return { op: 'in', key, values: [...new Set(values)] };
}

/** Ignores case. */
export function contains(key: string, value: string): Filter {
  return { op: 'contains', key, value: value.toLowerCase() };
}

export function present(key: Operand): Filter {
  return { op: 'present', key };
}

/** `present`, for an indexed text that few nodes have. As a range, it is found by the index. */
export function seldomPresent(key: string): Filter {
  return compare(key, '>=', '');
}

/** The same test, made of each node that is met, since its index would find too many. */
export function unindexed(test: Filter): Filter {
  return not(not(test));
}

/** The node's own edge `key` leads to a node that passes `where`. */
export function leadsTo<L extends Label>(label: L, key: Key<L>, where: Filter): Filter {
  return { op: 'to', edge: edgeOf(label, key), where };
}

/** Some `label` node that passes `where` has its edge `key` to this node. */
export function reachedFrom<L extends Label>(label: L, key: Key<L>, where: Filter): Filter {
  return { op: 'from', edge: edgeOf(label, key), where };
}

/** The tests that must all pass. */
export function conjuncts(filter: Filter | undefined): Filter[] {
  return filter?.op === 'and' ? filter.parts.flatMap(conjuncts) : filter ? [filter] : [];
}
