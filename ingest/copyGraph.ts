import { create } from '../graph/changes';
import { copyNodes, pagesOf } from '../graph/copyNodes';
import { getOne, neighbours } from '../graph/lookup';
import { LABELS, type Label, type Node } from '../graph/model';
import type { Store } from '../graph/Store';
import type { StoredFile } from './jobs/jobs';

/** A lease belongs to a running process. Jobs and their files are copied together. */
const APART: readonly Label[] = ['Lease', 'Job', 'Upload'];

/** Copies a graph that stands still into an empty store, and gives the number of its nodes. */
export async function copyGraph(from: Store, to: Store, onProgress: (share: number) => void): Promise<number> {
  const labels = LABELS.filter((label) => !APART.includes(label));
  let [total, done] = [0, 0];
  for (const label of labels) total += await from.count(label);
  await copyNodes(from, to, labels, (nodes) => onProgress((done += nodes) / total));
  for await (const jobs of pagesOf(from, 'Job')) for (const job of jobs) done += await copyJob(from, to, job);
  return done;
}

/** Jobs come and go without the writer's lease. One whose files have gone has ended, and is read again. */
async function copyJob(from: Store, to: Store, job: Node<'Job'>): Promise<number> {
  const { files = [] } = JSON.parse(job.request ?? '{}') as { files?: StoredFile[] };
  const ids = files.map(({ id }) => id);
  const uploads = await neighbours(from, 'Upload', 'id', ids);
  const now = uploads.length < ids.length ? await getOne(from, 'Job', job.id) : job;
  if (!now) return 0;
  await to.write([create('Job', [now]), create('Upload', uploads)]);
  return 1 + uploads.length;
}
