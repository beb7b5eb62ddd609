import type { Filter, Scalar } from './filter';
import type { Label } from './model';

/** From a property to the node that has its value as id, or as another property that no two nodes share. */
export type Hop = readonly [key: string, to: Label, by?: string];

/**
 * Each is null if an argument is. Characters are code points, counted from 0.
 * `slice` takes a text, a start and a length; `indexOf` gives -1 for what is not there.
 */
export type FunctionName =
  'joined' | 'slice' | 'length' | 'indexOf' | 'startsWith' | 'endsWith' | 'includes' | 'lower' | 'upper' | 'integer';

/** What a store works out for each node. */
export type Value =
  | { op: 'property'; via: readonly Hop[]; key: string }
  | { op: 'constant'; value: Scalar | null }
  | { op: 'call'; name: FunctionName; of: readonly Operand[] }
  | { op: 'cases'; cases: readonly (readonly [Filter, Operand])[]; otherwise: Operand };

/** A string names one of the node's own properties. */
export type Operand = string | Value;

/** Gives the properties of the node that these hops reach. Where they reach none, each is null. */
export function through(...via: Hop[]): (key: string) => Value {
  return (key) => ({ op: 'property', via, key });
}

export function constant(value: Scalar | null): Value {
  return { op: 'constant', value };
}

export function call(name: FunctionName, ...of: Operand[]): Value {
  return { op: 'call', name, of };
}

/** The value beside the first filter that passes. */
export function firstOf(cases: (readonly [Filter, Operand])[], otherwise: Operand = constant(null)): Value {
  return { op: 'cases', cases, otherwise };
}

/** True or false, and never null. */
export function passes(filter: Filter): Value {
  return firstOf([[filter, constant(true)]], constant(false));
}

export function slice(text: Operand, start: number, length: number): Value {
  return call('slice', text, constant(start), constant(length));
}
