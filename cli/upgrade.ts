import { OUTDATED } from '../graph/outdated';
import type { Store } from '../graph/Store';
import { ModelPool } from '../ingest/ModelPool';
import { upgrade } from '../ingest/upgrade';
import { ProgressBar } from './ProgressBar';
import { counted } from './wording';

export async function upgradeGraph(store: Store): Promise<void> {
  const contracts = await store.find('Contract', { where: OUTDATED });
  console.error(
    `Upgrading ${counted(contracts.length, 'contract')} from an earlier release. It is safe to stop and start again.`,
  );
  const [bar, models] = [new ProgressBar(), new ModelPool()];
  await upgrade(store, models, contracts, (done) =>
    bar.show('Upgrading', done / contracts.length, counted(done, 'contract')),
  ).finally(() => {
    bar.stop();
    return models.close();
  });
}
