/* eslint-disable @typescript-eslint/require-await -- the driver is synchronous, and the port is not */
import Sqlite, { type Database, type Statement } from 'better-sqlite3';
import { LRUCache } from 'lru-cache';
import { Conflict, requireKnownFormat } from '../errors';
import { and, eq, type Filter } from '../filter';
import { propertiesOf, propertyOf, type Key, type Label, type Node, type SearchableLabel } from '../model';
import { nodesFrom } from '../nodesFrom';
import { ROWS_A_BATCH, type Cell, type Selection } from '../Selection';
import type { ByteRange, Change, Query, Row, Store, Tallied, Tally, TermMatch } from '../Store';
import { addFunctions } from './addFunctions';
import { COLUMN_TYPES } from './columnTypes';
import { explained } from './explained';
import { emptyLog, eraseRemoved, markRemoval } from './erasure';
import { anyOf, bestSentences } from './keywords';
import { selectionSql } from './selectionSql';
import { tallySql } from './tallySql';
import { column, toSql } from './toSql';
import { whenNotBusy } from './whenNotBusy';

export class SqliteStore implements Store {
  private readonly statements = new LRUCache<string, Statement>({ max: 300 });
  private readonly cursors = new Set<IterableIterator<Cell[]>>();

  constructor(
    private readonly db: Database,
    private readonly onClose?: () => void,
  ) {}

  async write(batch: readonly Change[]): Promise<void> {
    const transaction = this.db.transaction(() => {
      // A later release may have upgraded it since it was opened.
      requireKnownFormat(this.prepared('PRAGMA user_version').pluck().get() as number, this.db.name);
      for (const change of batch) this.apply(change);
      markRemoval(this.db, batch);
    });
    await whenNotBusy(this.db, () => transaction.immediate());
  }

  async find<L extends Label, K extends Key<L>>(
    label: L,
    { where, order = [], limit = -1, select }: Query<L, K> = {},
  ): Promise<Pick<Node<L>, K>[]> {
    const keys = select ?? [...propertiesOf(label).keys()];
    const sort = order
      .map(([key, direction, nulls]) => `${column(label, key)} ${direction}${nulls ? ' NULLS LAST' : ''}`)
      .join();
    const tail = `${sort && `ORDER BY ${sort}`} LIMIT ${limit}`;
    const rows = nodesFrom(keys, this.select(keys.map((key) => column(label, key)).join(), label, where, tail));
    for (const key of keys) {
      const { read } = COLUMN_TYPES[propertyOf(label, key).type];
      if (read) for (const row of rows) if (row[key] !== null) row[key] = read(row[key]);
    }
    return rows as unknown as Pick<Node<L>, K>[];
  }

  async count(label: Label, where?: Filter): Promise<number> {
    return this.select('count(*)', label, where)[0]![0] as number;
  }

  async tally(label: Label, question: Tally): Promise<Tallied[]> {
    const parameters: unknown[] = [];
    const rows = this.prepared(tallySql(label, question, parameters))
      .raw()
      .all(parameters) as [number, number, number, ...(string | null)[]][];
    return rows.flatMap(([count, summed, total, ...values]) => (count > 0 ? { values, count, summed, total } : []));
  }

  async withAnyTerm(label: SearchableLabel, terms: readonly string[], where?: Filter): Promise<TermMatch[]> {
    if (terms.length === 0) return [];
    const tail = `AND _row IN (SELECT rowid FROM ${label}Terms WHERE ${label}Terms MATCH ?)`;
    // The driver takes longer over many small rows than JSON does.
    const [all] = this.select(
      "json_group_array(json_object('id', id, 'terms', terms))",
      label,
      where,
      tail,
      anyOf(terms),
    );
    return JSON.parse(all![0] as string) as TermMatch[];
  }

  async sentencesWith(words: readonly string[], where: Filter, limit: number): Promise<string[]> {
    return words.length === 0 ? [] : bestSentences((sql) => this.prepared(sql), words, where, limit);
  }

  async vectorBytes(ranges: readonly ByteRange[]): Promise<(Int8Array | undefined)[]> {
    const part = this.prepared('SELECT substr(data, ?, ?) FROM Vectors WHERE id = ? AND encoder = ?').pluck();
    return ranges.map(({ id, encoder, start, end }) => {
      const bytes = part.get(start + 1, end - start, id, encoder) as Buffer | undefined;
      return bytes && new Int8Array(bytes);
    });
  }

  async *scan(selection: Selection): AsyncIterable<Cell[][]> {
    const parameters: unknown[] = [];
    // A statement is busy until its last row is read, so this one is not shared.
    const statement = this.db.prepare(selectionSql(selection, parameters)).raw();
    const readers = statement.columns().flatMap(({ table, column: key }, i) => {
      const read = table && key && COLUMN_TYPES[propertyOf(table as Label, key).type].read;
      return read ? { read, i } : [];
    });
    let batch: Cell[][] = [];
    const cursor = statement.iterate(parameters) as IterableIterator<Cell[]>;
    this.cursors.add(cursor);
    try {
      for (const row of cursor) {
        for (const { read, i } of readers) if (row[i] !== null) row[i] = read(row[i]) as Cell;
        if (batch.push(row) < ROWS_A_BATCH) continue;
        yield batch;
        batch = [];
      }
    } finally {
      this.cursors.delete(cursor);
    }
    if (!this.db.open) throw new Error('The store was closed before its rows were read.');
    if (batch.length > 0) yield batch;
  }

  async snapshot(): Promise<Store> {
    const db = addFunctions(new Sqlite(this.db.name, { readonly: true }));
    // A transaction's view is fixed by its first read.
    db.exec('BEGIN; SELECT 1 FROM sqlite_schema LIMIT 1');
    return new SqliteStore(db, () => emptyLog(this.db));
  }

  erase(): Promise<void> {
    return eraseRemoved(this.db);
  }

  async close(): Promise<void> {
    // A pipeline that fails rejects before it has ended its source, and an open cursor would refuse the close.
    for (const cursor of this.cursors) cursor.return?.();
    this.db.close();
    this.onClose?.();
  }

  private apply(change: Change): void {
    const { label } = change;
    if (change.op === 'expect') {
      if (this.select('id', label, and(eq('id', change.id), change.where)).length === 0) throw new Conflict();
    } else if (change.op === 'delete') {
      const parameters: unknown[] = [];
      this.prepared(`DELETE FROM ${label} WHERE ${toSql(label, change.where, parameters)}`).run(parameters);
    } else if (change.rows[0]) {
      const keys = change.op === 'create' ? [...propertiesOf(label).keys()] : Object.keys(change.rows[0]);
      this.insert(label, keys, change.rows, change.op === 'upsert');
    }
  }

  private insert(label: Label, keys: string[], rows: Row[], merge: boolean): void {
    const columns = keys.map((key) => column(label, key));
    const updates = columns.filter((name) => name !== '"id"').map((name) => `${name} = excluded.${name}`);
    const onConflict = updates.length > 0 ? `UPDATE SET ${updates.join()}` : 'NOTHING';
    const statement = this.prepared(
      `INSERT INTO ${label} (${columns.join()}) VALUES (${keys.map(() => '?').join()})` +
        (merge ? ` ON CONFLICT (id) DO ${onConflict}` : ''),
    );
    const writers = keys.map((key) => ({ key, write: COLUMN_TYPES[propertyOf(label, key).type].write }));
    for (const row of rows) {
      statement.run(writers.map(({ key, write }) => (write && row[key] !== null ? write(row[key]) : row[key])));
    }
  }

  private select(columns: string, label: Label, where?: Filter, tail = '', ...tailValues: unknown[]): unknown[][] {
    const parameters: unknown[] = [];
    const sql = `SELECT ${columns} FROM ${label} WHERE ${toSql(label, where, parameters)} ${tail}`;
    try {
      return this.prepared(sql)
        .raw()
        .all([...parameters, ...tailValues]) as unknown[][];
    } catch (error) {
      throw explained(error, this.db.name);
    }
  }

  private prepared(sql: string): Statement {
    const statement = this.statements.get(sql) ?? this.db.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}
