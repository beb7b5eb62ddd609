import type { Database } from 'better-sqlite3';

/** SQLite's own know only ASCII's cases, and stop at a NUL. */
const FUNCTIONS: Record<string, (...texts: string[]) => string | number> = {
  unicode_lower: (text) => text.toLowerCase(),
  unicode_upper: (text) => text.toUpperCase(),
  unicode_length: (text) => [...text].length,
  ends_with: (text, part) => Number(text.endsWith(part)),
};

export function addFunctions(db: Database): Database {
  for (const [name, work] of Object.entries(FUNCTIONS))
    db.function(name, { deterministic: true, varargs: true }, (...values: unknown[]) =>
      values.every((value) => typeof value === 'string') ? work(...values) : null,
    );
  return db;
}
