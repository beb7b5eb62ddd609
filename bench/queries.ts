import { timed } from './asked';
import { whileServing } from './command';
import { QUESTIONS } from './questions';

const RUNS = 60;

/** Milliseconds for each question over HTTP, one at a time, on a database that is already filled. `only` is a pattern of names. */
export function queries(db: string, only = ''): Promise<object> {
  return whileServing(db, async (url) => {
    const results: Record<string, object> = {};
    for (const [name, question] of Object.entries(QUESTIONS).filter(([each]) => new RegExp(only).test(each))) {
      const [forms, times] = [[question].flat(), [] as number[]];
      for (let run = 0; run < 1.5 * RUNS; run++) times.push(await timed(url, forms[run % forms.length]!));
      const sorted = times.slice(-RUNS).sort((a, b) => a - b);
      results[name] = { first: times[0], median: sorted[RUNS / 2], p95: sorted[RUNS * 0.95 - 1] };
    }
    return results;
  });
}
