/** Gives each item's result in order. The next is already being worked on while the caller deals with one. */
export async function* oneAhead<T, R>(
  items: AsyncIterable<T> | Iterable<T>,
  work: (item: T) => Promise<R>,
): AsyncGenerator<R> {
  let previous: Promise<R> | undefined;
  for await (const item of items) {
    const started = work(item);
    // A fault is thrown when its item's turn comes, so the results before it are not lost.
    started.catch(() => undefined);
    if (previous) yield await previous;
    previous = started;
  }
  if (previous) yield await previous;
}
