import snakeCase from 'lodash/snakeCase';
import { escapeIdentifier, escapeLiteral, type Client } from 'pg';
import type { ColumnType, Table } from '../Table';

const TYPES: Record<ColumnType, string> = {
  text: 'text',
  integer: 'integer',
  decimal: 'double precision',
  boolean: 'boolean',
  date: 'date',
};

/** In lower case, so that nobody has to quote it. */
export const sqlName = (name: string): string => escapeIdentifier(snakeCase(name));

/** Makes the table, or adds the columns that an earlier release's lacks. Gives its name in SQL. */
export async function ownTable(client: Client, schema: string, table: Table): Promise<string> {
  const [name, shown] = [`${escapeIdentifier(schema)}.${sqlName(table.name)}`, `${schema}.${snakeCase(table.name)}`];
  // The name of its primary key marks a table as ours. Unlike a comment, it is not copied or edited by chance.
  const mark = `clausal_${snakeCase(table.name)}_key`;
  const ask = async <T extends object>(sql: string, ...more: string[]): Promise<T[]> =>
    (await client.query<T>(sql, [name, ...more])).rows;

  if ((await ask('SELECT FROM pg_class WHERE oid = to_regclass($1)')).length === 0) {
    await client.query(`CREATE TABLE ${name} (id text COLLATE "C" CONSTRAINT ${mark} PRIMARY KEY);
      COMMENT ON TABLE ${name} IS ${escapeLiteral(table.description)}`);
  } else if (
    (await ask('SELECT FROM pg_constraint WHERE conrelid = $1::regclass AND conname = $2', mark)).length === 0
  ) {
    throw new Error(`${shown} is there already, and Clausal did not make it. Name another schema with --schema.`);
  }

  // A deferrable key with no action is checked at the commit. Any other would refuse the refill, or carry it over.
  const [foreign] = await ask<{ holder: string }>(
    `SELECT conrelid::regclass::text AS holder FROM pg_constraint
      WHERE confrelid = $1::regclass AND NOT (condeferrable AND confdeltype = 'a')`,
  );
  if (foreign)
    throw new Error(
      `${foreign.holder} has a foreign key to ${shown}, whose rows are all replaced. Drop it, or make it DEFERRABLE with no ON DELETE action.`,
    );

  const present = await ask<{ column: string; type: string }>(
    'SELECT attname AS column, format_type(atttypid, atttypmod) AS type FROM pg_attribute WHERE attrelid = $1::regclass',
  );
  for (const [key, { type, description, references }] of Object.entries(table.columns)) {
    const found = present.find(({ column }) => column === snakeCase(key));
    if (found && found.type !== TYPES[type])
      throw new Error(
        `${shown}.${found.column} is ${found.type}, not ${TYPES[type]}. Drop the column, and it will be added again.`,
      );
    if (found) continue;
    await client.query(`ALTER TABLE ${name} ADD ${sqlName(key)} ${TYPES[type]} ${references ? 'COLLATE "C"' : ''};
      COMMENT ON COLUMN ${name}.${sqlName(key)} IS ${escapeLiteral(description)};
      ${references ? `CREATE INDEX ON ${name} (${sqlName(key)})` : ''}`);
  }
  return name;
}
