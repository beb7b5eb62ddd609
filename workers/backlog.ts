import { deleteIds } from '../graph/changes';
import { pagesOf } from '../graph/copyNodes';
import type { Store } from '../graph/Store';
import { JobStatus } from '../graph/vocabulary';
import { isFailure, type Failure } from '../ingest/Input';
import { keptResults, parcelsOf, slipOf } from './parcels';

export interface Backlog {
  /** Parcels, oldest first. Each is known by the source of its first document. */
  waiting: { first: string; documents: number; sent: string; begun: boolean; error: string | null }[];
  failed: (Failure & { sent: string })[];
}

/** With `clear`, the runs that have ended are forgotten. */
export async function backlog(store: Store, clear = false): Promise<Backlog> {
  const { waiting, failed }: Backlog = { waiting: [], failed: [] };
  const [ended, unended] = [[] as string[], new Set<string>()];
  for await (const parcels of pagesOf(store, 'Job', parcelsOf())) {
    for (const parcel of parcels) {
      const sent = new Date(parcel.submitted).toISOString();
      for (const result of keptResults(parcel)) if (isFailure(result)) failed.push({ ...result, sent });
      if (!parcel.request) {
        ended.push(parcel.id);
        continue;
      }
      const { run, files, error = null } = slipOf(parcel);
      const documents = parcel.total - parcel.results.length;
      waiting.push({ first: files[0]!.name, documents, sent, begun: parcel.status === JobStatus.RUNNING, error });
      unended.add(run.id);
    }
  }
  const forgotten = ended.filter((id) => !unended.has(id.slice(0, id.lastIndexOf('-'))));
  if (clear) await store.write([deleteIds('Job', forgotten)]);
  return { waiting, failed };
}
