import type { SchemaElement } from 'hyparquet-writer';
import type { Field } from '../query/Field';
import type { ColumnType, Row } from '../Table';

const TYPES: Record<ColumnType, Omit<SchemaElement, 'name'>> = {
  text: { type: 'BYTE_ARRAY', converted_type: 'UTF8' },
  integer: { type: 'INT32' },
  decimal: { type: 'DOUBLE' },
  boolean: { type: 'BOOLEAN' },
  date: { type: 'INT32', converted_type: 'DATE' },
};

/** One group is all that is held in memory. */
const ROWS_A_GROUP = 10_000;

export async function* parquet(fields: readonly Field[], batches: AsyncIterable<Row[]>): AsyncIterable<Uint8Array> {
  const { ByteWriter, ParquetWriter } = await import('hyparquet-writer');
  const bytes = new ByteWriter();
  const columns = fields.map(({ name, type }): SchemaElement => ({
    name,
    ...TYPES[type],
    repetition_type: name === 'id' ? 'REQUIRED' : 'OPTIONAL',
  }));
  const file = new ParquetWriter({
    writer: bytes,
    schema: [{ name: 'root', num_children: fields.length }, ...columns],
  });
  let group: Row[] = [];

  async function writeGroup(): Promise<void> {
    const columnData = fields.map(({ name, type }, i) => ({
      name,
      data: group.map((row) => (type === 'date' && row[i] !== null ? new Date(row[i] as string) : row[i])),
    }));
    await file.write({ columnData, rowGroupSize: group.length });
    group = [];
  }
  function written(): Uint8Array {
    const taken = new Uint8Array(bytes.getBuffer());
    bytes.index = 0;
    return taken;
  }

  for await (const batch of batches) {
    if (group.push(...batch) < ROWS_A_GROUP) continue;
    await writeGroup();
    yield written();
  }
  if (group.length > 0) await writeGroup();
  await file.finish();
  yield written();
}
