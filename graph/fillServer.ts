import { openStore } from './openStore';
import type { Store } from './Store';

/** Has `fill` write a whole graph to an empty server. If it is cut off, nothing opens what it wrote. */
export async function fillServer<T>(url: string, fill: (empty: Store) => Promise<T>): Promise<T> {
  // This refuses a URL of any other kind.
  await (await openStore(url, { create: false })).close();
  return (await import('./neo4j/fillNeo4j')).fillNeo4j(url, fill);
}
