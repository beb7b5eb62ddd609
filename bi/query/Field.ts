import type { Store } from '../../graph/Store';
import type { Operand } from '../../graph/values';
import { BadQuestion } from '../../questions/BadQuestion';
import { isComputed, type Column, type Computed, type Table } from '../Table';

/** A column, ready for one reading. */
export interface Field extends Column {
  name: string;
  source: Operand | Computed;
}

export function fieldsOf(table: Table, store: Store): Promise<Field[]> {
  return Promise.all(
    Object.entries(table.columns).map(async ([name, { source = name, ...column }]) => ({
      ...column,
      name,
      source: typeof source === 'function' ? await source(store) : source,
    })),
  );
}

export function fieldNamed(fields: readonly Field[], name: string): Field {
  const field = fields.find((each) => each.name === name);
  if (field) return field;
  throw new BadQuestion(
    `There is no column "${name}". The columns are: ${fields.map((each) => each.name).join(', ')}.`,
  );
}

/** One that the store can filter and order by. */
export function storedField(fields: readonly Field[], name: string): Field & { source: Operand } {
  const { source, ...field } = fieldNamed(fields, name);
  if (!isComputed(source)) return { ...field, source };
  throw new BadQuestion(
    `"${name}" is worked out after the rows are read, so it cannot filter or order them. Load it, and then filter in your tool.`,
  );
}
