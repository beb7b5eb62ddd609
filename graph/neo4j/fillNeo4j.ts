import { FORMAT_VERSION, LABELS } from '../model';
import type { Store } from '../Store';
import { withLease } from '../withLease';
import { openNeo4j } from './openNeo4j';

/** Until `fill` has ended, the database lacks the node that marks it as Clausal's, so nothing will open it. */
export async function fillNeo4j<T>(url: string, fill: (empty: Store) => Promise<T>): Promise<T> {
  const store = await openNeo4j(url);
  const { driver } = store;
  async function requireEmpty(): Promise<void> {
    for (const label of LABELS.filter((each) => each !== 'Lease')) {
      if ((await store.count(label)) > 0)
        throw new Error(`${url} already holds a graph. It was left untouched. Copy to an empty database.`);
    }
  }
  try {
    // The source may be this database under another name, and then its lease would never come free.
    await requireEmpty();
    return await withLease(store, 'writer', async (held) => {
      await requireEmpty();
      await driver.executeQuery('MATCH (n:Clausal) DELETE n');
      const result = await fill(held);
      await driver.executeQuery(`MERGE (n:Clausal {id: 'clausal'}) SET n.format = ${FORMAT_VERSION}`);
      return result;
    });
  } finally {
    await store.close();
  }
}
