import sortBy from 'lodash/sortBy';
import { costOf } from './command';

const RUNS = 9;

/** The median seconds of short commands from start to exit, on a database that is already filled. */
export async function commands(db: string): Promise<object> {
  const all = {
    help: ['--help'],
    status: ['status', '--db', db],
    query: ['query', '{ rareClauses(contractType: "employment", first: 5) { nodes { text } } }', '--db', db],
    search: ['query', '{ search(text: "source code escrow") { sentence { text } } }', '--db', db],
    chains: ['query', '{ causalChains(about: "fall in the dollar") { links { effect { label } } } }', '--db', db],
  };
  const results: Record<string, number> = {};
  for (const [name, args] of Object.entries(all)) {
    const times: number[] = [];
    while (times.length < RUNS) times.push((await costOf(...args)).seconds);
    results[name] = sortBy(times)[RUNS >> 1]!;
  }
  return results;
}
