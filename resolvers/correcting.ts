import { eq } from '../graph/filter';
import type { Node } from '../graph/model';
import { CORRECTION_COST } from '../schema/cost';
import type { Context } from './Context';

export type Made = Promise<Node<'Correction'>>;

export const mutation = (description: string): object => ({ description, complexity: CORRECTION_COST });

/** Waits for the scores and events that depend on a correction, unless a job is running, which brings them up to date when it ends. */
export async function settled<T>({ store, wake, load }: Context, making: Promise<T>): Promise<T> {
  const made = await making;
  if ((await store.count('Stale')) > 0) {
    const busy = (await store.count('Job', eq('open', true))) > 0;
    const related = wake();
    if (!busy) await related;
  }
  load.forget();
  return made;
}
