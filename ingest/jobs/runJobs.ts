import { relate } from '../../corpus/relate';
import { deleteIds, upsert } from '../../graph/changes';
import { eq, isIn } from '../../graph/filter';
import type { Node } from '../../graph/model';
import type { Change, Store } from '../../graph/Store';
import { JobStatus } from '../../graph/vocabulary';
import { withLease } from '../../graph/withLease';
import { ingest } from '../ingest';
import { isFailure } from '../Input';
import { isPassing } from '../isPassing';
import type { ModelPool } from '../ModelPool';
import type { Packed } from '../read/unpacked';
import { readFiles } from '../readFiles';
import { inputOf, uploadsOf, type JobResult, type Request, type StoredFile } from './jobs';
import { joinedPieces } from './pieces';
import { runRemovals } from './runRemovals';

/** Why each of some jobs must not be tried again, by its id. */
export type Abandoned = Partial<Record<string, string>>;

interface Options {
  abandoned?: Abandoned;
  /** Gets a job's id as it starts, and nothing as it ends. */
  onJob?: (id?: string) => void;
}

/**
 * Runs the open jobs in order, from the start if one was interrupted, and finishes any interrupted relate.
 * On a passing fault it rejects, and leaves the job open with all that it was sent.
 */
export async function runJobs(store: Store, models: ModelPool, { abandoned, onJob }: Options = {}): Promise<void> {
  await withLease(store, 'jobs', async (held) => {
    for (;;) {
      const [job] = await held.find('Job', { where: eq('open', true), order: [['submitted', 'asc']], limit: 1 });
      if (!job) return;
      onJob?.(job.id);
      await runJob(store, held, models, job, abandoned?.[job.id]);
      onJob?.();
    }
  });
  await relate(store, models);
}

async function runJob(
  store: Store,
  held: Store,
  models: ModelPool,
  job: Node<'Job'>,
  abandoned?: string,
): Promise<void> {
  const request = JSON.parse(job.request ?? '') as Request;
  const update = (values: Partial<Node<'Job'>>, ...alongside: Change[]): Promise<void> =>
    held.write([upsert('Job', [{ id: job.id, ...values }]), ...alongside]);
  const end = (status: JobStatus, error: string | null): Promise<void> =>
    update(
      { status, error, open: false, request: null },
      deleteIds('Upload', 'files' in request ? request.files.flatMap(uploadsOf) : []),
    );
  if (abandoned) return end(JobStatus.FAILED, abandoned);
  const results: string[] = [];
  function record(finished: JobResult[]): Promise<void> {
    results.push(...finished.map((result) => JSON.stringify(result)));
    // A file may hold many documents.
    return update({ results, total: Math.max(job.total, results.length) });
  }
  await update({ status: JobStatus.RUNNING, results: 'remove' in request ? job.results : [], error: null });
  try {
    await ('remove' in request ? runRemovals(store, held, models, job) : runIngest(store, models, request, record));
    await end(JobStatus.DONE, null);
  } catch (error) {
    const { message } = error as Error;
    if (!isPassing(error)) return end(JobStatus.FAILED, message);
    // If the fault is the database's, this may fail for the same reason.
    await update({ status: JobStatus.QUEUED, error: message }).catch(() => undefined);
    throw error;
  }
}

function runIngest(
  store: Store,
  models: ModelPool,
  request: Exclude<Request, { remove: string[] }>,
  record: (results: JobResult[]) => Promise<void>,
): Promise<void> {
  const { given } = request;
  const items =
    'files' in request
      ? readFiles(
          store,
          request.files.map((file) => packed(store, file)),
          given,
          { records: request.records },
        )
      : request.uploads.map(inputOf);
  return ingest(store, models, items, given, {
    onResults: (results) => record(results.map((result) => (isFailure(result) ? result : { id: result.id }))),
  });
}

function packed(store: Store, file: StoredFile): Packed {
  return { source: file.name, lasting: false, share: 0, open: () => joinedPieces(store, isIn('id', uploadsOf(file))) };
}
