import { resolve, sep } from 'node:path';
import chunk from 'lodash/chunk';
import { asWriter, relate } from '../corpus/relate';
import { removalOf } from '../corpus/removal';
import type { Comparing } from '../corpus/Stage';
import { deleteWhere } from '../graph/changes';
import { and, compare, eq, isIn, or, type Filter } from '../graph/filter';
import type { Store } from '../graph/Store';

/** Removes documents and all that came from them, and brings scores, parties and events up to date. */
export async function removeDocuments(store: Store, models: Comparing, ids: string[]): Promise<void> {
  for (const some of chunk(ids, 200))
    await asWriter(store, async (held) =>
      held.write([
        ...(await removalOf(held, some)),
        deleteWhere('Correction', or(isIn('contract', some), isIn('report', some))),
        deleteWhere('Verdict', isIn('contract', some)),
      ]),
    );
  await relate(store, models);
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
