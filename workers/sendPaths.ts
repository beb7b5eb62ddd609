import type { Store } from '../graph/Store';
import type { Result } from '../ingest/ingest';
import { isFailure, type Failure } from '../ingest/Input';
import { packedFiles } from '../ingest/read/packedFiles';
import type { RecordOptions } from '../ingest/read/records/RecordOptions';
import type { Dispatch } from './Dispatch';
import { firstSentence } from './firstSentence';
import { parcelled } from './parcelled';
import { deleteContents, finishedParcel, itemsOf, parcelId, waitingParcel, type Contents, type Run } from './parcels';

export interface Sent {
  parcels: number;
  documents: number;
  /** What could not be sent. */
  failures: Failure[];
}

export interface Sending {
  records?: RecordOptions;
  /** Files to pass over. */
  except?: string[];
  onProgress: (share: number, documents: number) => void;
}

/** Stores files, folders and standard input as parcels, and offers them to the workers. */
export async function sendPaths(
  store: Store,
  dispatch: Dispatch,
  run: Run,
  paths: readonly string[],
  { records, except, onProgress }: Sending,
): Promise<Sent> {
  const files = packedFiles(paths, except);
  const sent: Sent = { parcels: 0, documents: 0, failures: [] };
  let done = 0;
  async function settle(results: Result[], id?: string): Promise<void> {
    const failures = results.filter(isFailure);
    if (!run.followed && failures.length === 0) return;
    id ??= parcelId(run, sent.parcels++);
    await store.write([finishedParcel(id, results), deleteContents(id)]);
    sent.failures.push(...failures);
  }

  async function send(contents: Contents): Promise<void> {
    const [id, items] = [parcelId(run, sent.parcels++), itemsOf(contents)];
    try {
      await store.write(waitingParcel(id, run, contents));
    } catch (error) {
      // A database that takes no write at all fails here too, and that ends the run.
      const cause = `The database did not take it (${firstSentence(error)}).`;
      const remedy = 'Send it again. If it is very large, give the database more memory, or ingest it without --queue.';
      return settle(
        items.map(({ source }) => ({ source, cause, remedy })),
        id,
      );
    }
    onProgress(done, (sent.documents += items.length));
    // Workers find a stored parcel that Redis missed.
    void dispatch.offer([id]).catch(() => undefined);
  }

  const onFile = (share: number): void => onProgress((done += share), sent.documents);
  await parcelled(store, files, run.given, { records, onFile, send, settle });
  return sent;
}
