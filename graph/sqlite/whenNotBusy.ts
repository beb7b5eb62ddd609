import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from 'better-sqlite3';
import { explained } from './explained';

const PATIENCE_MS = 120_000;

/** Waits for another process's write without blocking the event loop, as SQLite's own timeout would. */
export async function whenNotBusy<T>(db: Database, attempt: () => T): Promise<T> {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(10)) {
    db.pragma('busy_timeout = 0');
    try {
      return attempt();
    } catch (error) {
      const busy = (error as { code?: string }).code?.startsWith('SQLITE_BUSY');
      if (!busy || Date.now() > deadline) throw explained(error, db.name);
    } finally {
      db.pragma('busy_timeout = 5000');
    }
  }
}
