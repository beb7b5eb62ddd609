import { incomparable } from '../corpus/storedVectors';
import type { Store } from '../graph/Store';
import { BadQuestion } from './BadQuestion';

/** Refuses a question that has no answer without comparing these documents, if another encoder read any of them. */
export async function requireComparable(store: Store, documents: Iterable<string>): Promise<void> {
  const [id] = await incomparable(store, documents);
  if (id !== undefined)
    throw new BadQuestion(
      `Another encoder read the document ${id}, so it cannot be compared. Run "clausal reanalyse".`,
    );
}
