import { resolve, sep } from 'node:path';
import chunk from 'lodash/chunk';
import difference from 'lodash/difference';
import { asWriter, relateAndErase, staleMarks } from '../corpus/relate';
import { removalOf } from '../corpus/removal';
import type { Comparing } from '../corpus/Stage';
import { deleteWhere } from '../graph/changes';
import { and, compare, eq, isIn, or, type Filter } from '../graph/filter';
import type { Store } from '../graph/Store';

/**
 * Removes documents and all that came from them, and brings scores, parties and events up to date.
 * Those that are also in `last` go together, after all the others.
 */
export async function removeDocuments(
  store: Store,
  models: Comparing,
  ids: string[],
  last: string[] = [],
): Promise<void> {
  await deleteDocuments(store, ids, last);
  await relateAndErase(store, models);
}

export async function deleteDocuments(store: Store, ids: string[], last: string[] = []): Promise<void> {
  const batches = chunk(difference(ids, last), 200);
  for (const some of [...batches.slice(0, -1), [...(batches.at(-1) ?? []), ...last]])
    await asWriter(store, async (held) =>
      held.write([
        ...(await removalOf(held, some)),
        deleteWhere('Correction', or(isIn('contract', some), isIn('report', some))),
        deleteWhere('Verdict', isIn('contract', some)),
      ]),
    );
}

/** Documents have gone, and what they had a part in is not yet up to date. */
export async function isRemovalUnfinished(store: Store): Promise<boolean> {
  const marks = await staleMarks(store);
  const marked = new Set([...marks('family'), ...marks('report')]);
  return (await documentIds(store, isIn('id', marked))).length < marked.size;
}

export async function documentIds(store: Store, where: Filter): Promise<string[]> {
  const query = { where, select: ['id'] } as const;
  return [...(await store.find('Contract', query)), ...(await store.find('Report', query))].map(({ id }) => id);
}

/** The documents that a name means: an id, a source, a file with all its records, or a folder. */
export function namedBy(name: string): Filter {
  const path = resolve(name);
  const under = (parent: string, separator: string): Filter =>
    and(
      compare('source', '>', parent + separator),
      compare('source', '<', parent + String.fromCharCode(separator.charCodeAt(0) + 1)),
    );
  return or(eq('id', name), isIn('source', [name, path]), under(path, '#'), under(path, sep), under(name, '#'));
}
