import once from 'lodash/once';
import { Conflict, StoreFault } from '../graph/errors';
import type { Node } from '../graph/model';
import type { Change, Store } from '../graph/Store';
import type { Given } from '../ingest/Analysis';
import { analyseAndWrite, type Result } from '../ingest/ingest';
import type { Failure } from '../ingest/Input';
import { isPassing } from '../ingest/isPassing';
import type { ModelPool } from '../ingest/ModelPool';
import { readFiles } from '../ingest/readFiles';
import { firstSentence } from './firstSentence';
import { contentsOf, itemsOf, packedOf, slipOf, type Contents } from './parcels';
import { Turn } from './Turn';

/** How often a document is tried before it is listed as failed. The first try is in its parcel's company. */
const MOST_TRIES = 4;

/** This worker's models cannot run, and another's may. A fault of the database may be the document's doing. */
export function isOwnFault(error: unknown): boolean {
  return isPassing(error) && !(error instanceof StoreFault);
}

export function isRetry(parcel: Node<'Job'>): boolean {
  return slipOf(parcel).tries + parcel.results.length > 0;
}

/**
 * Ingests a parcel and records its results, which it also gives. After a try that did not end, the documents go one
 * at a time, so that a document which brings down its worker fails alone.
 */
export async function ingestParcel(
  store: Store,
  models: ModelPool,
  parcel: Node<'Job'>,
  stopping: AbortSignal,
): Promise<Result[]> {
  const turn = new Turn(store, parcel);
  const { run, error: lastError } = turn.slip;
  const all: Result[] = [];
  async function record(results: Result[]): Promise<void> {
    // Stopping ends the model processes, and that is no document's failure.
    stopping.throwIfAborted();
    await turn.record(results);
    all.push(...results);
  }

  // If such a note cannot be written, the try stays counted, and the parcel is taken again all the same.
  const ignore = (): void => undefined;
  const giveBack = once(() => turn.giveBack().catch(ignore));
  // The worker may exit before a long document ends.
  const onStop = (): void => void giveBack();

  await turn.begin();
  stopping.addEventListener('abort', onStop);
  try {
    stopping.throwIfAborted();
    const contents = await contentsOf(store, parcel.id);
    if (!contents) throw new Conflict();
    const items = itemsOf(contents);
    const step = isRetry(parcel) ? 1 : items.length;
    for (let from = turn.done; from < items.length; from += step) {
      await record(
        turn.slip.tries > MOST_TRIES
          ? [givenUp(items[from]!.source, lastError)]
          : await ingested(fenced(store, turn.fence), models, sliced(contents, from, from + step), run.given),
      );
    }
    return all;
  } catch (error) {
    await (stopping.aborted || isOwnFault(error) ? giveBack() : turn.fail(firstSentence(error)).catch(ignore));
    throw error;
  } finally {
    stopping.removeEventListener('abort', onStop);
  }
}

function givenUp(source: string, why = 'its worker died or fell silent'): Failure {
  return {
    source,
    cause: `Workers began on it ${MOST_TRIES} times and never finished (${why}).`,
    remedy: 'Give the workers and the database more memory, or split the document, and send it again.',
  };
}

function sliced(contents: Contents, from: number, to: number): Contents {
  return 'inputs' in contents ? { inputs: contents.inputs.slice(from, to) } : { files: contents.files.slice(from, to) };
}

async function ingested(store: Store, models: ModelPool, contents: Contents, given: Given): Promise<Result[]> {
  const items = 'inputs' in contents ? contents.inputs : readFiles(store, contents.files.map(packedOf), given, {});
  const results: Result[] = [];
  await analyseAndWrite(store, models, items, given, (batch) => void results.push(...batch));
  return results;
}

/** Takes documents only while the turn lasts, so a worker that stalled cannot put an old version over a newer one. */
function fenced(store: Store, fence: Change): Store {
  return Object.assign(Object.create(store) as Store, {
    write: (batch: readonly Change[]) =>
      store.write(batch.every(({ label }) => label === 'Lease') ? batch : [...batch, fence]),
  });
}
