import type { Scalar } from '../../graph/filter';
import type { Cell } from '../../graph/Selection';
import type { Store } from '../../graph/Store';
import type { Operand } from '../../graph/values';
import { isComputed, type Computation, type Row } from '../Table';
import { sortOf, type Reading } from './Reading';

/** Streams a reading's rows in batches. Every format is made from this. */
export async function* rowsOf(
  store: Store,
  { table, fields, where, order, offset, limit }: Reading,
): AsyncIterable<Row[]> {
  const operands: Operand[] = [];
  const placeOf = (operand: Operand): number =>
    operands.includes(operand) ? operands.indexOf(operand) : operands.push(operand) - 1;
  const inputs = new Map<Computation, [string, number][]>();
  const results = new Map<Computation, unknown[]>();

  const readers = fields.map(({ type, source }): ((cells: Cell[], row: number) => Scalar | null) => {
    if (isComputed(source)) {
      const { by, pick } = source;
      inputs.set(
        by,
        Object.entries(by.inputs).map(([name, operand]) => [name, placeOf(operand)]),
      );
      return (_cells, row) => pick(results.get(by)![row]);
    }
    const place = placeOf(source);
    if (type === 'boolean') return (cells) => (cells[place] === null ? null : Boolean(cells[place]));
    return (cells) => cells[place] as Scalar | null;
  });

  const values = Object.fromEntries(operands.map((operand, i) => [`v${i}`, operand]));
  for await (const batch of store.scan({ from: table.from, where, values, order: order.map(sortOf), offset, limit })) {
    for (const [by, places] of inputs)
      results.set(
        by,
        await by.run(
          batch.map((cells) => named(cells, places)),
          store,
        ),
      );
    yield batch.map((cells, row) => readers.map((read) => read(cells, row)));
  }
}

export async function countOf(store: Store, { table, where }: Reading): Promise<number> {
  let count = 0;
  for await (const [row] of store.scan({ from: table.from, where, values: {}, totals: { count: { op: 'count' } } }))
    count = row![0] as number;
  return count;
}

export async function firstRowOf(store: Store, reading: Reading): Promise<Row | undefined> {
  for await (const [row] of rowsOf(store, { ...reading, offset: 0, limit: 1 })) return row;
  return undefined;
}

function named(cells: Cell[], places: [string, number][]): Record<string, Cell> {
  const record: Record<string, Cell> = {};
  for (const [name, place] of places) record[name] = cells[place]!;
  return record;
}
