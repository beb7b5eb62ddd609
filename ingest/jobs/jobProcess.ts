/** The entry point of the process that runs a server's jobs, so that no query waits behind one. */
import { worker } from 'workerpool';
import { openStore } from '../../graph/openStore';
import { ModelPool } from '../ModelPool';
import { runJobs } from './runJobs';

const models = new ModelPool();

async function run(location: string): Promise<void> {
  const store = await openStore(location, { create: false });
  await runJobs(store, models).finally(() => store.close());
}

worker({ run });
