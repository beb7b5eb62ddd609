import type { Database } from 'better-sqlite3';
import { indexesOf, LABELS, propertiesOf, SEARCHABLE, type Label } from '../model';
import { COLUMN_TYPES } from './columnTypes';

/** Adds the tables, columns and indexes that the file lacks. An edge is an indexed column that holds its target's id. */
export function completeTables(db: Database): void {
  for (const label of LABELS) completeTable(db, label);
  for (const statement of SEARCHABLE.flatMap(termsTable)) db.exec(statement);
}

function completeTable(db: Database, label: Label): void {
  // VACUUM keeps row ids, which the terms table points at, only if they are a declared column.
  db.exec(`CREATE TABLE IF NOT EXISTS ${label} (_row INTEGER PRIMARY KEY, "id" TEXT NOT NULL UNIQUE) STRICT`);
  const present = (db.pragma(`table_info(${label})`) as { name: string }[]).map(({ name }) => name);
  for (const [key, { type }] of propertiesOf(label))
    if (!present.includes(key)) db.exec(`ALTER TABLE ${label} ADD COLUMN "${key}" ${COLUMN_TYPES[type].sql}`);
  for (const keys of indexesOf(label))
    db.exec(
      `CREATE INDEX IF NOT EXISTS ${label}_${keys.join('_')} ON ${label} (${keys.map((key) => `"${key}"`).join()})`,
    );
}

function termsTable(label: Label): string[] {
  const table = `${label}Terms`;
  const add = `INSERT INTO ${table} (rowid, terms) VALUES (new._row, new.terms);`;
  const drop = `INSERT INTO ${table} (${table}, rowid, terms) VALUES ('delete', old._row, old.terms);`;
  return [
    `CREATE VIRTUAL TABLE IF NOT EXISTS ${table} USING fts5 (terms, content=${label}, content_rowid=_row, tokenize=ascii, detail=none, columnsize=0)`,
    `CREATE TRIGGER IF NOT EXISTS ${table}_insert AFTER INSERT ON ${label} BEGIN ${add} END`,
    `CREATE TRIGGER IF NOT EXISTS ${table}_delete AFTER DELETE ON ${label} BEGIN ${drop} END`,
    `CREATE TRIGGER IF NOT EXISTS ${table}_update AFTER UPDATE OF terms ON ${label} BEGIN ${drop} ${add} END`,
  ];
}
