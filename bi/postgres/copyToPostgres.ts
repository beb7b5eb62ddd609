import { pipeline } from 'node:stream/promises';
import snakeCase from 'lodash/snakeCase';
import { Client, escapeIdentifier } from 'pg';
import { from as copyFrom } from 'pg-copy-streams';
import type { Store } from '../../graph/Store';
import { readingOf } from '../query/Reading';
import { rowsOf } from '../query/rowsOf';
import type { Row, Table } from '../Table';
import { ownTable, sqlName } from './ownTable';

/** PostgreSQL's text cannot hold a NUL. */
const ESCAPES: Record<string, string> = { '\\': '\\\\', '\t': '\\t', '\n': '\\n', '\r': '\\r', '\0': '\uFFFD' };

export interface Copied {
  /** It has no password, and may be printed. */
  place: string;
  /** By each table's name there. */
  counts: Map<string, number>;
}

/** Refills the tables in one transaction. They are never dropped, so the views and grants on them stay. */
export async function copyToPostgres(
  store: Store,
  tables: readonly Table[],
  url: string,
  schema: string,
): Promise<Copied> {
  const client = clientFor(url);
  const place = `${client.host}:${client.port}/${client.database}`;
  // A lost connection also fails the query that is running, which reports it.
  client.on('error', () => undefined);
  try {
    await client.connect().catch((error: NodeJS.ErrnoException) => {
      throw new Error(
        `Cannot connect to PostgreSQL at ${place}: ${error.message || error.code}. Check the URL and PGPASSWORD.`,
      );
    });
    const counts = await refill(client, store, tables, schema).catch((error: Error) => {
      throw new Error(`Nothing was changed in ${place}. ${error.message}`, { cause: error });
    });
    await client.query('COMMIT').catch((error: Error) => {
      throw new Error(`${place} did not confirm the copy: ${error.message}. Export again.`, { cause: error });
    });
    return { place, counts };
  } finally {
    await client.end();
  }
}

function clientFor(connectionString: string): Client {
  try {
    // Otherwise the rest of a password that holds a slash is taken for the database's name, and printed.
    if (/^\w+:\/\/[^/?#]*[/?#](?![^@]*\?[^@]*=)[^]*@/.test(connectionString)) throw new URIError();
    return new Client({ connectionString, connectionTimeoutMillis: 15_000, fallback_application_name: 'clausal' });
  } catch (error) {
    const { code, path } = error as NodeJS.ErrnoException;
    // The parser's own error holds the URL, password and all.
    throw new Error(
      path
        ? `Cannot read ${path} (${code}), which the PostgreSQL URL names.`
        : 'The PostgreSQL URL cannot be read. Write postgres://user@host:5432/database, with the password in PGPASSWORD.',
    );
  }
}

async function refill(
  client: Client,
  store: Store,
  tables: readonly Table[],
  schema: string,
): Promise<Copied['counts']> {
  await client.query('BEGIN ISOLATION LEVEL READ COMMITTED; SET CONSTRAINTS ALL DEFERRED');
  // Two exports at once take turns.
  await client.query("SELECT pg_advisory_xact_lock(hashtext('clausal ' || $1))", [schema]);
  // IF NOT EXISTS would need the right to make one, even where it is there.
  if ((await client.query('SELECT FROM pg_namespace WHERE nspname = $1', [schema])).rowCount === 0)
    await client.query(`CREATE SCHEMA ${escapeIdentifier(schema)}`);
  const names = new Map<Table, string>();
  for (const table of tables) names.set(table, await ownTable(client, schema, table));

  const counts = new Map<string, number>();
  for (const [table, name] of names) {
    const reading = await readingOf(table, store);
    // TRUNCATE would lock readers out. This way they see the old rows until the commit.
    await client.query(`DELETE FROM ONLY ${name}`);
    const copy = client.query(
      copyFrom(`COPY ${name} (${reading.fields.map((field) => sqlName(field.name)).join()}) FROM STDIN`),
    );
    await pipeline(lines(rowsOf(store, reading)), copy);
    await client.query(`ANALYZE ${name}`);
    counts.set(snakeCase(table.name), copy.rowCount);
  }
  await client.query('SET CONSTRAINTS ALL IMMEDIATE');
  return counts;
}

async function* lines(batches: AsyncIterable<Row[]>): AsyncIterable<string> {
  const written = (value: Row[number]): string =>
    value === null ? '\\N' : String(value).replace(/[\\\t\n\r\0]/g, (character) => ESCAPES[character]!);
  for await (const batch of batches) yield batch.map((row) => `${row.map(written).join('\t')}\n`).join('');
}
