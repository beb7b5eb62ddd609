import type { Database } from 'better-sqlite3';
import { isEmpty } from '../changes';
import type { Change } from '../Store';
import { whenNotBusy } from './whenNotBusy';

/** A table that is there from a removal until its traces have gone, so that no crash can skip the erasure. */
const MARK = '_unerased';
const READERS_PATIENCE_MS = 2000;

/** Call it in the batch's transaction. A document that is only being replaced comes back in the same batch. */
export function markRemoval(db: Database, batch: readonly Change[]): void {
  const ops = batch.filter((change) => change.label === 'Content' && !isEmpty(change)).map(({ op }) => op);
  if (ops.includes('delete') && !ops.includes('create')) db.exec(`CREATE TABLE IF NOT EXISTS ${MARK} (none)`);
}

/**
 * Writes the file anew after a removal. `secure_delete` is not enough: a page that was split keeps copies of the rows
 * that moved, and the keyword index keeps the word that each of its pages began with.
 */
export async function eraseRemoved(db: Database): Promise<void> {
  if (!db.prepare('SELECT 1 FROM sqlite_schema WHERE name = ?').get(MARK)) return;
  const indexes = db.prepare("SELECT name FROM sqlite_schema WHERE sql LIKE 'CREATE VIRTUAL TABLE %'").pluck().all();
  const rebuilds = (indexes as string[]).map((name) => `INSERT INTO ${name} (${name}) VALUES ('rebuild')`);
  for (const sql of [...rebuilds, 'VACUUM']) await whenNotBusy(db, () => db.exec(sql));
  emptyLog(db, READERS_PATIENCE_MS);
  await whenNotBusy(db, () => db.exec(`DROP TABLE IF EXISTS ${MARK}`));
  emptyLog(db);
}

/** The log holds pages as they were. A reader of an earlier moment keeps it, so call this again when one ends. */
export function emptyLog(db: Database, patienceMs = 0): void {
  if (!db.open) return;
  const usual = db.pragma('busy_timeout', { simple: true }) as number;
  db.pragma(`busy_timeout = ${patienceMs}`);
  try {
    db.pragma('wal_checkpoint(TRUNCATE)');
  } catch {
    // As on a full disk. The log stays whole, and the next write reports the cause.
  } finally {
    db.pragma(`busy_timeout = ${usual}`);
  }
}
