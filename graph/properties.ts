export type ValueType = 'text' | 'integer' | 'float' | 'boolean' | 'texts' | 'integers' | 'bytes';

/** How one property of a node is stored. `T` is its type in TypeScript. */
export interface Property<T = unknown> {
  type: ValueType;
  /** Set where the property holds the id of another node. */
  edge?: { name: string; to: string };
  readonly value?: T;
}

export const text: Property<string> = { type: 'text' };
export const integer: Property<number> = { type: 'integer' };
export const float: Property<number> = { type: 'float' };
export const boolean: Property<boolean> = { type: 'boolean' };
export const texts: Property<string[]> = { type: 'texts' };
export const integers: Property<number[]> = { type: 'integers' };
export const bytes: Property<Int8Array> = { type: 'bytes' };

export function oneOf<T extends string>(): Property<T> {
  return { type: 'text' };
}

export function edge(name: string, to: string): Property<string> {
  return { type: 'text', edge: { name, to } };
}

export function optional<T>(property: Property<T>): Property<T | null> {
  return property;
}
