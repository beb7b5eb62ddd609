import { isFailure, type Failure, type Input } from './Input';
import { revisionOf } from './plan';
import { checked } from './read/checked';

export type Items = AsyncIterable<Input | Failure> | Iterable<Input | Failure>;

export interface Batch {
  inputs: Input[];
  /** The same document as an earlier item of this run. */
  repeats: Input[];
  failures: Failure[];
}

const BATCH_DOCUMENTS = 128;
const BATCH_CHARACTERS = 300_000;

/** Checks items and groups them into batches, in which no id comes twice. */
export async function* admitted(items: Items): AsyncGenerator<Batch> {
  const seen = new Map<string, { source: string; revision: string }>();
  let batch: Batch = { inputs: [], repeats: [], failures: [] };
  let characters = 0;
  for await (const item of items) {
    const input = isFailure(item) ? item : checked(item);
    if (isFailure(input)) {
      batch.failures.push(input);
      continue;
    }
    const [earlier, revision] = [seen.get(input.id), revisionOf(input)];
    if (!earlier) {
      seen.set(input.id, { source: input.source, revision });
      batch.inputs.push(input);
      characters += input.text.length;
    } else if (earlier.revision === revision) {
      batch.repeats.push(input);
    } else {
      // Taking both would have each replace the other on every run.
      const cause = `It has the same id or URL as ${earlier.source}, but other content.`;
      batch.failures.push({ source: input.source, cause, remedy: 'Give each record an id of its own.' });
    }
    if (batch.inputs.length >= BATCH_DOCUMENTS || characters >= BATCH_CHARACTERS) {
      yield batch;
      [batch, characters] = [{ inputs: [], repeats: [], failures: [] }, 0];
    }
  }
  yield batch;
}
