import { indexesOf, LABELS, propertiesOf, SEARCHABLE, type Label } from '../model';
import { COLUMN_TYPES } from './columnTypes';

/** A table for each label. An edge is an indexed column that holds its target's id. */
export function tableStatements(): string[] {
  return [...LABELS.flatMap(nodeTable), ...SEARCHABLE.flatMap(termsTable)];
}

function nodeTable(label: Label): string[] {
  const columns = [...propertiesOf(label)].map(
    ([key, { type }]) => `"${key}" ${COLUMN_TYPES[type].sql}${key === 'id' ? ' NOT NULL UNIQUE' : ''}`,
  );
  const indexes = indexesOf(label).map(
    (keys) => `CREATE INDEX ${label}_${keys.join('_')} ON ${label} (${keys.map((key) => `"${key}"`).join()})`,
  );
  // VACUUM keeps row ids, which the terms table points at, only if they are a declared column.
  return [`CREATE TABLE ${label} (_row INTEGER PRIMARY KEY, ${columns.join()}) STRICT`, ...indexes];
}

function termsTable(label: Label): string[] {
  const table = `${label}Terms`;
  const add = `INSERT INTO ${table} (rowid, terms) VALUES (new._row, new.terms);`;
  const drop = `INSERT INTO ${table} (${table}, rowid, terms) VALUES ('delete', old._row, old.terms);`;
  return [
    `CREATE VIRTUAL TABLE ${table} USING fts5 (terms, content=${label}, content_rowid=_row, tokenize=ascii, detail=none, columnsize=0)`,
    `CREATE TRIGGER ${table}_insert AFTER INSERT ON ${label} BEGIN ${add} END`,
    `CREATE TRIGGER ${table}_delete AFTER DELETE ON ${label} BEGIN ${drop} END`,
    `CREATE TRIGGER ${table}_update AFTER UPDATE OF terms ON ${label} BEGIN ${drop} ${add} END`,
  ];
}
