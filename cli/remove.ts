import { relateAndErase } from '../corpus/relate';
import { and, eqIfGiven } from '../graph/filter';
import { documentIds, isRemovalUnfinished, namedBy, removeDocuments } from '../ingest/remove';
import { attended } from './attended';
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
  await withGraph(db, { create: false }, (store) =>
    attended(async (models) => {
      const unfinished = await isRemovalUnfinished(store);
      await relateAndErase(store, models);
      const found: string[][] = [];
      for (const name of names.length > 0 ? names : [undefined]) {
        const ids = await documentIds(
          store,
          and(name === undefined ? undefined : namedBy(name), eqIfGiven('collection', collection)),
        );
        found.push(ids);
      }
      const ids = [...new Set(found.flat())];
      if (unfinished && ids.length === 0)
        return console.log('Finished an interrupted removal. No document is left to remove.');
      const unmatched = found.findIndex((own) => own.length === 0);
      if (unmatched >= 0)
        throw new Error(`No document matches "${names[unmatched] ?? collection}". Nothing was removed.`);
      // Every name keeps a document to the end, so the same command still matches if this one is stopped.
      await removeDocuments(
        store,
        models,
        ids,
        found.map((own) => own[0]!),
      );
      console.log(`Removed ${counted(ids.length, 'document')}.`);
    }),
  );
}
