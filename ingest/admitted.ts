import { isFailure, type Failure, type Input } from './Input';
import { revisionOf, type Settled } from './plan';
import { checked } from './read/checked';

export type Item = Input | Settled | Failure;
export type Items = AsyncIterable<Item> | Iterable<Item>;

export interface Batch {
  inputs: Input[];
  /** Files that did not need to be read. */
  settled: Settled[];
  /** The same document as an earlier item of this run. */
  repeats: Input[];
  failures: Failure[];
}

/** A batch keeps this many model processes busy, and is larger where there are more. */
const BATCH = { processes: 4, items: 128, characters: 300_000 };

/** Checks items and groups them into batches, in which no input's id comes twice. */
export async function* admitted(items: Items, processes = 1): AsyncGenerator<Batch> {
  const scale = Math.max(1, processes / BATCH.processes);
  const seen = new Map<string, { source: string; revision: string }>();
  const empty = (): Batch => ({ inputs: [], settled: [], repeats: [], failures: [] });
  let [batch, count, characters] = [empty(), 0, 0];

  function admit(input: Input | Failure): void {
    if (isFailure(input)) return void batch.failures.push(input);
    characters += input.text.length;
    const [earlier, revision] = [seen.get(input.id), revisionOf(input)];
    if (!earlier) {
      seen.set(input.id, { source: input.source, revision });
      batch.inputs.push(input);
    } else if (earlier.revision === revision) {
      batch.repeats.push(input);
    } else {
      // Taking both would have each replace the other on every run.
      const cause = `It has the same id or URL as ${earlier.source}, but other content.`;
      batch.failures.push({ source: input.source, cause, remedy: 'Give each record an id of its own.' });
    }
  }

  for await (const item of items) {
    if ('outcome' in item) batch.settled.push(item);
    else admit(isFailure(item) ? item : checked(item));
    if (++count >= scale * BATCH.items || characters >= scale * BATCH.characters) {
      yield batch;
      [batch, count, characters] = [empty(), 0, 0];
    }
  }
  yield batch;
}
