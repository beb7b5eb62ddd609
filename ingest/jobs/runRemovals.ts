import takeWhile from 'lodash/takeWhile';
import { asWriter, relateAndErase, runStages } from '../../corpus/relate';
import type { Comparing } from '../../corpus/Stage';
import { upsert } from '../../graph/changes';
import { eq } from '../../graph/filter';
import { getMany } from '../../graph/lookup';
import type { Node } from '../../graph/model';
import type { Store } from '../../graph/Store';
import { deleteDocuments } from '../remove';

/**
 * Does the first open job, a removal, together with the removals straight behind it, which then have nothing left to do.
 * Each counts its documents as done once the scores are current, and they share the erasure, which takes far longer.
 */
export async function runRemovals(store: Store, held: Store, models: Comparing, first: Node<'Job'>): Promise<void> {
  for (let jobs = [first].filter(isUndone); jobs.length > 0; jobs = await removalsBehind(held, first)) {
    await deleteDocuments(store, jobs.flatMap(idsOf));
    await asWriter(store, (writer) => runStages(writer, models));
    const done = jobs.map((job) => ({ id: job.id, results: idsOf(job).map((id) => JSON.stringify({ id })) }));
    await held.write([upsert('Job', done)]);
  }
  await relateAndErase(store, models);
}

async function removalsBehind(store: Store, first: Node<'Job'>): Promise<Node<'Job'>[]> {
  const open = await store.find('Job', {
    where: eq('open', true),
    order: [['submitted', 'asc']],
    select: ['id', 'removes'],
  });
  const ids = takeWhile(open, ({ id, removes }) => removes || id === first.id).map(({ id }) => id);
  return [...(await getMany(store, 'Job', ids)).values()].filter(isUndone);
}

function isUndone({ results, total }: Node<'Job'>): boolean {
  return results.length < total;
}

function idsOf({ request }: Node<'Job'>): string[] {
  return (JSON.parse(request!) as { remove: string[] }).remove;
}
