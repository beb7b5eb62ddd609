import { stale } from '../corpus/staleness';
import type { Filter } from '../graph/filter';
import type { DocumentLabel } from '../graph/model';
import { countDocuments, outdated } from '../graph/outdated';
import type { Store } from '../graph/Store';
import type { Failure } from '../ingest/Input';
import { reanalyse } from '../ingest/reanalyse';
import { attended } from './attended';
import { problemLines } from './summary';
import { withGraph } from './withGraph';
import { counted, countedDocuments } from './wording';

export async function reanalyseCommand({ db }: { db: string }): Promise<void> {
  await withGraph(db, { create: false, refreshes: true }, async (store) => {
    const counts = await countDocuments(store, stale);
    const total = counts.Contract + counts.Report;
    if (total > 0) console.error(`Reanalysing ${countedDocuments(counts)}. It is safe to stop and start again.`);
    // With none, it still finishes the scoring of a run that was stopped.
    const failures = await reanalysed(store, stale, total, 'Reanalysing');
    console.log(total > 0 ? `Refreshed ${counted(total - failures.length, 'document')}.` : 'No document is stale.');
    if (failures.length > 0) process.exitCode = 1;
  });
}

/** A document that cannot be upgraded is named, and the command goes on, so that it can be removed. */
export async function upgradeGraph(store: Store): Promise<void> {
  const counts = await countDocuments(store, outdated);
  console.error(`Upgrading ${countedDocuments(counts)} from an earlier release. It is safe to stop and start again.`);
  await reanalysed(store, outdated, counts.Contract + counts.Report, 'Upgrading');
}

async function reanalysed(
  store: Store,
  which: (label: DocumentLabel) => Filter,
  total: number,
  stage: string,
): Promise<Failure[]> {
  const failures = await attended((models, bar) =>
    reanalyse(store, models, which, (done) => bar.show(stage, done / total, counted(done, 'document'))),
  );
  for (const line of problemLines(failures)) console.error(line);
  return failures;
}
