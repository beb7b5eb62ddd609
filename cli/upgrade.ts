import { countOutdated } from '../graph/outdated';
import type { Store } from '../graph/Store';
import { ModelPool } from '../ingest/ModelPool';
import { upgrade } from '../ingest/upgrade';
import { ProgressBar } from './ProgressBar';
import { counted, countedDocuments } from './wording';

export async function upgradeGraph(store: Store): Promise<void> {
  const counts = await countOutdated(store);
  console.error(`Upgrading ${countedDocuments(counts)} from an earlier release. It is safe to stop and start again.`);
  const [bar, models] = [new ProgressBar(), new ModelPool()];
  await upgrade(store, models, (done) =>
    bar.show('Upgrading', done / (counts.Contract + counts.Report), counted(done, 'document')),
  ).finally(() => {
    bar.stop();
    return models.close();
  });
}
