import { existsSync, statSync } from 'node:fs';
import { extname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { noSuchTable, tableNamed, TABLES } from '../bi/allTables';
import { FILE_FORMATS, type Dialect, type FileFormat } from '../bi/formats/choices';
import { csv, LONGEST_CELL } from '../bi/formats/csv';
import { graphml, nodeTables } from '../bi/formats/graphml';
import { parquet } from '../bi/formats/parquet';
import { QUERY_OPTIONS, readingOf, type TableQuery } from '../bi/query/Reading';
import { rowsOf } from '../bi/query/rowsOf';
import type { Row, Table } from '../bi/Table';
import { asWriter } from '../corpus/relate';
import { isServer } from '../graph/openStore';
import type { Store } from '../graph/Store';
import { isSameFile } from './isSameFile';
import { withGraph } from './withGraph';
import { counted } from './wording';
import { writeWhole, type Content } from './writeWhole';

export interface ExportOptions extends TableQuery {
  db: string;
  to?: string;
  format?: FileFormat;
  dialect?: Dialect;
  schema?: string;
}

const USUAL_FOLDER = 'clausal-export';

export async function exportCommand(names: string[], options: ExportOptions): Promise<void> {
  // What is refused here is not repeated, since it may hold a password.
  if (names.some((name) => /\W/.test(name)))
    throw new Error('Name only tables, with spaces between. Say where they go with --to.');
  const { to = names.length === 1 && options.format !== 'graphml' ? '-' : USUAL_FOLDER } = options;
  if (/^postgres(?:ql)?:\/\//i.test(to)) return toPostgres(tablesNamed(names), to, options);
  if (/^[\w+:]{2,}:\/|password=|^$/i.test(to)) throw new Error('--to takes a folder, a file, - or a postgres:// URL.');
  refuse(options, ['schema'], 'is for PostgreSQL');

  const named = FILE_FORMATS.find((each) => extname(to).toLowerCase() === `.${each}`);
  const format = options.format ?? named ?? 'csv';
  const isFolder = to.endsWith('/') || isDirectory(to) || (to !== '-' && extname(to) === '');
  if (!isFolder && to !== '-' && (named ? named !== format : !options.format))
    throw new Error(
      `Cannot tell what to write in ${to}. End a file's name with ${options.format ? `.${format}` : '.csv, .parquet or .graphml'}, and a folder's with a slash.`,
    );
  if (format !== 'csv') refuse(options, ['dialect'], 'is for CSV');
  if (format === 'parquet' && to === '-' && process.stdout.isTTY)
    throw new Error('Parquet is not for a terminal. Name a file with --to.');
  const pathOf = (name: string): string => outsideDatabase(isFolder ? join(to, `${name}.${format}`) : to, options.db);
  if (format === 'graphml') return toGraph(names, pathOf('graph'), options);

  const tables = tablesNamed(names);
  if (tables.length > 1 && !isFolder) throw new Error('One file holds one table. Name one, or give --to a folder.');
  if (tables.length > 1) refuse(options, QUERY_OPTIONS, 'is for one table at a time');
  return toFiles(new Map(tables.map((table) => [pathOf(table.name), table])), format, options);
}

async function toFiles(tables: Map<string, Table>, format: 'csv' | 'parquet', options: ExportOptions): Promise<void> {
  const counts = new Map([...tables.keys()].map((path) => [path, 0]));
  let cut = 0;
  async function* counting(path: string, batches: AsyncIterable<Row[]>): AsyncIterable<Row[]> {
    for await (const batch of batches) {
      counts.set(path, counts.get(path)! + batch.length);
      yield batch;
    }
  }
  await withSteadyGraph(options.db, tables.size > 1, async (store) => {
    const files = new Map<string, Content>();
    for (const [path, table] of tables) {
      const reading = await readingOf(table, store, options);
      const rows = counting(path, rowsOf(store, reading));
      files.set(
        path,
        format === 'csv' ? csv(reading.fields, rows, options.dialect, () => cut++) : parquet(reading.fields, rows),
      );
    }
    await write(files);
  });
  for (const [path, count] of counts) if (path !== '-') console.log(`Wrote ${counted(count, 'row')} to ${path}`);
  if (cut > 0)
    console.error(
      `Warning: ${counted(cut, 'text')} had more than Excel's ${LONGEST_CELL.toLocaleString('en')} characters. Each is cut, and says so. --dialect verbatim keeps all.`,
    );
}

async function toGraph(names: string[], path: string, options: ExportOptions): Promise<void> {
  refuse(options, QUERY_OPTIONS, 'is not for GraphML');
  const tables = nodeTables(names.length > 0 ? names : undefined);
  await withSteadyGraph(options.db, path !== '-', (store) => write(new Map([[path, graphml(store, tables)]])));
  if (path !== '-') console.log(`Wrote ${path}`);
}

async function toPostgres(tables: readonly Table[], url: string, options: ExportOptions): Promise<void> {
  refuse(options, [...QUERY_OPTIONS, 'format', 'dialect'], 'is not for PostgreSQL, which takes whole tables');
  const { schema = 'clausal' } = options;
  if (schema === '' || Buffer.byteLength(schema) > 63) throw new Error("A schema's name has 1 to 63 bytes.");
  const { copyToPostgres } = await import('../bi/postgres/copyToPostgres');
  const { place, counts } = await withSteadyGraph(options.db, true, (store) =>
    copyToPostgres(store, tables, url, schema),
  );
  for (const [name, count] of counts) console.log(`Copied ${counted(count, 'row')} to ${schema}.${name}`);
  console.log(`Committed in ${place}.`);
}

/** Tables that must join are read from one state of the graph. Neo4j has no snapshots, so there writers wait. */
function withSteadyGraph<T>(db: string, mustJoin: boolean, work: (store: Store) => Promise<T>): Promise<T> {
  async function read(store: Store): Promise<T> {
    const snapshot = await store.snapshot();
    try {
      if ((await snapshot.count('Stale')) > 0)
        console.error(
          'Warning: an ingest has not finished, so copies, parties, families, scores and events may be behind.',
        );
      return await work(snapshot);
    } finally {
      await snapshot.close();
    }
  }
  return withGraph(db, { create: false }, (store) => (mustJoin && isServer(db) ? asWriter(store, read) : read(store)));
}

async function write(files: Map<string, Content>): Promise<void> {
  const piped = files.get('-');
  if (!piped) return writeWhole(files);
  await pipeline(piped, process.stdout, { end: false }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

function tablesNamed(names: string[]): readonly Table[] {
  const tables = names.map((name) => {
    const table = tableNamed(name);
    if (!table) throw new Error(noSuchTable(name));
    return table;
  });
  return tables.length > 0 ? [...new Set(tables)] : TABLES;
}

function refuse(options: ExportOptions, names: readonly (keyof ExportOptions)[], reason: string): void {
  const given = names.find((name) => options[name] !== undefined);
  if (given) throw new Error(`--${given} ${reason}. Leave it out.`);
}

function outsideDatabase(path: string, db: string): string {
  if ([db, `${db}-wal`, `${db}-shm`].some((kept) => isSameFile(kept, path) || resolve(kept) === resolve(path)))
    throw new Error(`The export would overwrite the database, ${path}. Name another place with --to.`);
  return path;
}

function isDirectory(path: string): boolean {
  return path !== '-' && existsSync(path) && statSync(path).isDirectory();
}
