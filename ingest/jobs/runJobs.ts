import { relate } from '../../corpus/relate';
import { upsert } from '../../graph/changes';
import { eq } from '../../graph/filter';
import type { Node } from '../../graph/model';
import type { Store } from '../../graph/Store';
import { JobStatus } from '../../graph/vocabulary';
import { withLease } from '../../graph/withLease';
import { ingest } from '../ingest';
import { isFailure } from '../Input';
import type { ModelPool } from '../ModelPool';
import { removeDocuments } from '../remove';
import { inputOf, type JobResult, type Request } from './jobs';

/** Runs the open jobs in order, from the start if one was interrupted, and finishes any interrupted relate. */
export async function runJobs(store: Store, models: ModelPool): Promise<void> {
  await withLease(store, 'jobs', async (held) => {
    for (;;) {
      const [job] = await held.find('Job', { where: eq('open', true), order: [['submitted', 'asc']], limit: 1 });
      if (!job) return;
      const update = (values: Partial<Node<'Job'>>): Promise<void> =>
        held.write([upsert('Job', [{ id: job.id, ...values }])]);
      const results: string[] = [];
      await update({ status: JobStatus.RUNNING, results });
      try {
        await run(store, models, JSON.parse(job.request ?? '') as Request, (finished) => {
          results.push(...finished.map((result) => JSON.stringify(result)));
          return update({ results });
        });
        await update({ status: JobStatus.DONE, open: false, request: null });
      } catch (error) {
        await update({ status: JobStatus.FAILED, open: false, request: null, error: (error as Error).message });
      }
    }
  });
  await relate(store, models);
}

async function run(
  store: Store,
  models: ModelPool,
  request: Request,
  record: (results: JobResult[]) => Promise<void>,
): Promise<void> {
  if ('remove' in request) {
    await removeDocuments(store, models, request.remove);
    return record(request.remove.map((id) => ({ id })));
  }
  return ingest(store, models, request.uploads.map(inputOf), request.given, {
    onResults: (results) => record(results.map((result) => (isFailure(result) ? result : { id: result.id }))),
  });
}
