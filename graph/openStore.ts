import { resolve } from 'node:path';
import type { Store } from './Store';

export interface OpenOptions {
  /** Make the database file if there is none. Commands that only read leave it off. */
  create: boolean;
}

export function isServer(location: string): boolean {
  return /^[a-z][a-z+]+:\/\//i.test(location);
}

/** A SQLite file, and the companions that it has while it is open. */
export function databaseFiles(path: string): string[] {
  return ['', '-wal', '-shm', '-journal'].map((suffix) => path + suffix);
}

/** One that lasts only until it is closed. */
export async function openEmptyStore(): Promise<Store> {
  return (await import('./sqlite/openSqlite')).openSqlite(':memory:', true);
}

/** Opens a SQLite file, or a Neo4j server by its URL. Only the driver in use is loaded. */
export async function openStore(location: string, options: OpenOptions): Promise<Store> {
  if (/^(neo4j|bolt)(\+ssc?|\+s)?:\/\//i.test(location)) {
    const { openNeo4j } = await import('./neo4j/openNeo4j');
    return openNeo4j(location);
  }
  if (location.trim() === '' || isServer(location)) {
    throw new Error('The database must be a file path, or a neo4j:// or bolt:// URL.');
  }
  const { openSqlite } = await import('./sqlite/openSqlite');
  return openSqlite(resolve(location), options.create);
}
