import type { InCollection } from '../questions/collections';
import type { Loaders } from './Loaders';

/** Those of some nodes whose report is in the collection, if one is named. */
export async function inCollectionOf<T extends { report: string }>(
  load: Loaders,
  nodes: T[],
  { collection }: InCollection,
): Promise<T[]> {
  if (collection == null) return nodes;
  const reports = await load.many(
    'Report',
    nodes.map(({ report }) => report),
  );
  const inside = new Set(reports.flatMap((report) => (report.collection === collection ? report.id : [])));
  return nodes.filter(({ report }) => inside.has(report));
}
