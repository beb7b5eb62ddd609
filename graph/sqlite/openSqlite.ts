import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { requireKnownFormat } from '../errors';
import { FORMAT_VERSION } from '../model';
import type { Store } from '../Store';
import { addFunctions } from './addFunctions';
import { SqliteStore } from './SqliteStore';
import { completeTables } from './tables';
import { whenNotBusy } from './whenNotBusy';

const APPLICATION_ID = 0x436c7361; // "Clsa"

export async function openSqlite(path: string, create: boolean): Promise<Store> {
  if (!create && !existsSync(path)) {
    throw new Error(`There is no database at ${path}. Run "clausal ingest" first, or name one with --db.`);
  }
  let db: Database.Database | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    const opened = (db = new Database(path));
    await whenNotBusy(opened, () => prepare(opened, path));
    return new SqliteStore(opened);
  } catch (error) {
    db?.close();
    if (!(error instanceof Error && 'code' in error)) throw error;
    throw new Error(`Cannot open ${path} as a database (${error.message}). Name another file with --db.`, {
      cause: error,
    });
  }
}

function prepare(db: Database.Database, path: string): void {
  const isBlank = (): boolean => db.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
  if (isBlank()) {
    db.transaction(() => {
      if (!isBlank()) return;
      completeTables(db);
      db.pragma(`application_id = ${APPLICATION_ID}`);
      db.pragma(`user_version = ${FORMAT_VERSION}`);
    }).immediate();
  }
  if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
    throw new Error(`${path} is another program's database. It was left untouched. Name another file with --db.`);
  }
  const format = (): number => db.pragma('user_version', { simple: true }) as number;
  requireKnownFormat(format(), path);
  if (format() < FORMAT_VERSION) {
    db.transaction(() => {
      if (format() >= FORMAT_VERSION) return;
      completeTables(db);
      db.pragma(`user_version = ${FORMAT_VERSION}`);
    }).immediate();
  }

  db.pragma('journal_mode = WAL');
  db.pragma('secure_delete = ON');
  db.pragma('cache_size = -65536');
  addFunctions(db);
}
