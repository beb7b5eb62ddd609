import type { Database } from 'better-sqlite3';
import upperFirst from 'lodash/upperFirst';
import { indexesOf, LABELS, propertiesOf, SEARCHABLE, type Label } from '../model';
import { COLUMN_TYPES } from './columnTypes';

/** Adds the tables, columns and indexes that the file lacks. An edge is an indexed column that holds its target's id. */
export function completeTables(db: Database): void {
  for (const label of LABELS) completeTable(db, label);
  for (const label of SEARCHABLE) completeIndex(db, label, 'terms', 'tokenize=ascii, detail=none, columnsize=0');
  completeIndex(db, 'Sentence', 'text', "tokenize='porter unicode61 remove_diacritics 2'");
}

function completeTable(db: Database, label: Label): void {
  // VACUUM keeps row ids, which the keyword indexes point at, only if they are a declared column.
  db.exec(`CREATE TABLE IF NOT EXISTS ${label} (_row INTEGER PRIMARY KEY, "id" TEXT NOT NULL UNIQUE) STRICT`);
  const present = (db.pragma(`table_info(${label})`) as { name: string }[]).map(({ name }) => name);
  for (const [key, { type }] of propertiesOf(label))
    if (!present.includes(key)) db.exec(`ALTER TABLE ${label} ADD COLUMN "${key}" ${COLUMN_TYPES[type].sql}`);
  for (const keys of indexesOf(label))
    db.exec(
      `CREATE INDEX IF NOT EXISTS ${label}_${keys.join('_')} ON ${label} (${keys.map((key) => `"${key}"`).join()})`,
    );
}

function completeIndex(db: Database, label: Label, key: string, options: string): void {
  const table = label + upperFirst(key);
  if (db.prepare('SELECT 1 FROM sqlite_schema WHERE name = ?').get(table)) return;
  const add = `INSERT INTO ${table} (rowid, ${key}) VALUES (new._row, new.${key});`;
  const drop = `INSERT INTO ${table} (${table}, rowid, ${key}) VALUES ('delete', old._row, old.${key});`;
  db.exec(`
    CREATE VIRTUAL TABLE ${table} USING fts5 (${key}, content=${label}, content_rowid=_row, ${options});
    INSERT INTO ${table} (${table}) VALUES ('rebuild');
    INSERT INTO ${table} (${table}, rank) VALUES ('secure-delete', 1);
    CREATE TRIGGER ${table}_insert AFTER INSERT ON ${label} BEGIN ${add} END;
    CREATE TRIGGER ${table}_delete AFTER DELETE ON ${label} BEGIN ${drop} END;
    CREATE TRIGGER ${table}_update AFTER UPDATE OF ${key} ON ${label} BEGIN ${drop} ${add} END;
  `);
}
