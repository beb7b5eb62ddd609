import { eq, type Scalar } from '../graph/filter';
import type { Store } from '../graph/Store';
import { call, constant, firstOf, slice, type Operand, type Value } from '../graph/values';
import {
  isComputed,
  type Column,
  type Columns,
  type ColumnType,
  type Computation,
  type Computed,
  type Source,
} from './Table';

function ofType(type: ColumnType): (description: string, source?: Source) => Column {
  return (description, source) => ({ type, description, source });
}

export const text = ofType('text');
export const integer = ofType('integer');
export const decimal = ofType('decimal');
export const flag = ofType('boolean');

export const ID = text('The key. It is the id that GraphQL gives.');

export function keyOf(references: string, description: string, source: Operand): Column {
  return { ...text(description, source), references };
}

/** The key of a row that stands for several things together. */
export function compoundKey(...parts: Operand[]): Value {
  return call('joined', ...parts.flatMap((part) => [constant('_'), part]).slice(1));
}

/** By the length of a stored date. */
const PRECISIONS = new Map([
  [10, 'DAY'],
  [7, 'MONTH'],
  [4, 'YEAR'],
]);

/** A typed date has a day, so one that is known only by its month or year becomes the first, with its precision beside it. */
export function dated(name: string, description: string, source: Operand | Computed = name): Columns {
  const [day, precision] = isComputed(source)
    ? [
        mapped(source, (date) => `${date}-01-01`.slice(0, 10)),
        mapped(source, (date) => PRECISIONS.get(date.length) ?? null),
      ]
    : [
        slice(call('joined', source, constant('-01-01')), 0, 10),
        firstOf([...PRECISIONS].map(([length, word]) => [eq(call('length', source), length), constant(word)])),
      ];
  return {
    [name]: { type: 'date', description, source: day },
    [`${name}Precision`]: text('DAY, or MONTH or YEAR where the date is only the first day of that.', precision),
  };
}

function mapped(computed: Computed, change: (value: string) => string | null): Computed {
  return {
    ...computed,
    pick(result) {
      const value = computed.pick(result);
      return value === null ? null : change(String(value));
    },
  };
}

/** Declares work that gives one result for each row of a batch. Each column then picks from the result. */
export function computing<Input, Result>(
  inputs: Record<keyof Input, Operand>,
  run: (inputs: Input[], store: Store) => Promise<Result[]> | Result[],
): (pick: (result: Result) => Scalar | null | undefined) => Computed {
  const by = { inputs, run } as unknown as Computation;
  return (pick) => ({ op: 'computed', by, pick: (result) => pick(result as Result) ?? null });
}

/** Inputs that are properties of the row's own node. */
export function own<K extends string>(...keys: K[]): Record<K, Operand> {
  return Object.fromEntries(keys.map((key) => [key, key])) as Record<K, K>;
}

export function listed(description: string, key: string, separator: string): Column {
  const list = computing({ items: key }, (rows: { items: string[] | null }[]) => rows);
  return text(
    description,
    list(({ items }) => items?.join(separator) || null),
  );
}
