import { setTimeout as sleep } from 'node:timers/promises';
import chunk from 'lodash/chunk';
import once from 'lodash/once';
import { deleteIds } from '../graph/changes';
import { getMany } from '../graph/lookup';
import type { Store } from '../graph/Store';
import type { Result } from '../ingest/ingest';
import { isFailure } from '../ingest/Input';
import type { Dispatch } from './Dispatch';
import { finished, keptResults, unfinished, type KeptResult, type Run } from './parcels';
import { patiently } from './patiently';

const POLL_MS = 250;
/** Workers take a moment to come back after Redis has. */
const POLLS_ALONE = 20;

export const NO_WORKER =
  'No worker of this database is connected to the queue. The documents wait until one is: ' +
  'run "clausal worker" with the same --db and --queue.';

export interface Following {
  say: (notice: string) => void;
  onProgress: (share: number) => void;
  onRelate: () => void;
}

/** Waits until workers have finished a run's parcels and related them, and gives a result for each document. */
export async function follow(
  store: Store,
  dispatch: Dispatch,
  run: Run,
  parcels: number,
  { say, onProgress, onRelate }: Following,
): Promise<Result[]> {
  let alone = 0;
  const sayAlone = once(() => say(NO_WORKER));
  async function pause(): Promise<void> {
    alone = (await dispatch.queue.getWorkersCount().catch(() => 0)) > 0 ? 0 : alone + 1;
    if (alone >= POLLS_ALONE) sayAlone();
    await sleep(POLL_MS);
  }

  for (let left; (left = await patiently(() => store.count('Job', unfinished(run.id)), say)) > 0; await pause())
    onProgress(1 - left / parcels);
  const jobs = await patiently(() => store.find('Job', { where: finished(run.id), order: [['id', 'asc']] }), say);
  const clean = jobs.flatMap((job) => (keptResults(job).some(isFailure) ? [] : job.id));
  await patiently(() => store.write([deleteIds('Job', clean)]), say);

  onRelate();
  while ((await patiently(() => store.count('Stale'), say)) > 0 && !(await hasRelated(dispatch, run))) await pause();
  if (jobs.length < parcels) throw new Error('The documents are done, but "clausal queue --clear" took their results.');

  const results: Result[] = [];
  for (const some of chunk(jobs.flatMap(keptResults), 1000))
    results.push(...(await patiently(() => described(store, some), say)));
  return results;
}

/** Other runs may leave new marks for ever, so this one asks for a relate of its own, again if Redis lost it. */
async function hasRelated(dispatch: Dispatch, run: Run): Promise<boolean> {
  const job = await dispatch
    .askToRelate(run.id)
    .then((id) => dispatch.queue.getJob(id))
    .catch(() => undefined);
  if (!job?.finishedOn) return false;
  if (await job.isFailed()) {
    throw new Error(
      `The documents are stored, but scores and events are not up to date (${job.failedReason}). ` +
        'Workers go on trying: see their logs.',
    );
  }
  return true;
}

async function described(store: Store, results: KeptResult[]): Promise<Result[]> {
  const ids = results.flatMap((result) => (isFailure(result) ? [] : result.id));
  const [contracts, reports] = [await getMany(store, 'Contract', ids), await getMany(store, 'Report', ids)];
  return results.map((result): Result => {
    if (isFailure(result)) return result;
    const { id, outcome } = result;
    const contract = contracts.get(id);
    const document = contract ?? reports.get(id);
    if (!document || !result.analysed) return { id, outcome, source: document?.source ?? id };
    const { source, warnings } = document;
    const particulars = contract && {
      contractType: contract.contractType,
      brokenReferences: contract.brokenReferenceCount,
    };
    return { id, outcome, source, analysed: { kind: contract ? 'contract' : 'report', ...particulars, warnings } };
  });
}
