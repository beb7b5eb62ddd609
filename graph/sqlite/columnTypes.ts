import type { ValueType } from '../properties';

interface ColumnType {
  sql: string;
  /** Absent where SQLite holds the value as it is. Neither sees nulls. */
  write?: (value: unknown) => unknown;
  read?: (value: unknown) => unknown;
}

const LIST: ColumnType = {
  sql: 'TEXT',
  write: (value) => JSON.stringify(value),
  read: (value) => JSON.parse(value as string) as unknown,
};

export const COLUMN_TYPES: Record<ValueType, ColumnType> = {
  text: { sql: 'TEXT' },
  integer: { sql: 'INTEGER' },
  float: { sql: 'REAL' },
  boolean: { sql: 'INTEGER', write: Number, read: Boolean },
  texts: LIST,
  integers: LIST,
  bytes: {
    sql: 'BLOB',
    read: (value) => {
      const { buffer, byteOffset, length } = value as Buffer;
      return new Int8Array(buffer, byteOffset, length);
    },
  },
};
