import { relate } from '../corpus/relate';
import { and, eqIfGiven } from '../graph/filter';
import { ModelPool } from '../ingest/ModelPool';
import { documentIds, namedBy, removeDocuments } from '../ingest/remove';
import { withGraph } from './withGraph';
import { counted } from './wording';

export async function removeCommand(
  names: string[],
  { db, collection }: { db: string; collection?: string },
): Promise<void> {
  // An empty name, as from an unset shell variable, would mean the whole working folder.
  if (names.includes('') || (names.length === 0 && collection === undefined)) {
    throw new Error('Say what to remove: ids, files, folders, or --collection NAME.');
  }
  const models = new ModelPool();
  await withGraph(db, { create: false }, async (store) => {
    // Finishes a removal that was interrupted after its documents had gone.
    await relate(store, models);
    const found: string[][] = [];
    for (const name of names.length > 0 ? names : [undefined]) {
      const ids = await documentIds(
        store,
        and(name === undefined ? undefined : namedBy(name), eqIfGiven('collection', collection)),
      );
      if (ids.length === 0) throw new Error(`No document matches "${name ?? collection}". Nothing was removed.`);
      found.push(ids);
    }
    const ids = [...new Set(found.flat())];
    await removeDocuments(store, models, ids);
    console.log(`Removed ${counted(ids.length, 'document')}.`);
  }).finally(() => models.close());
}
