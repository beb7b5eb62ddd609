/** The entry point of the process that runs a server's jobs, so that no query waits behind one. */
import { worker, workerEmit } from 'workerpool';
import { openStore } from '../../graph/openStore';
import { endWithParent } from '../endWithParent';
import { ModelPool } from '../ModelPool';
import { runJobs, type Abandoned } from './runJobs';

const models = new ModelPool();

async function run(location: string, abandoned: Abandoned): Promise<void> {
  const store = await openStore(location, { create: false });
  await runJobs(store, models, { abandoned, onJob: workerEmit }).finally(() => store.close());
}

endWithParent();
worker({ run });
