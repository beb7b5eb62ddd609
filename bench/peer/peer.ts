import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import isObject from 'lodash/isObject';
import range from 'lodash/range';
import sum from 'lodash/sum';
import xor from 'lodash/xor';
import { asked } from '../asked';
import { whileServing } from '../command';
import { LISTS } from './lists';

const [CLIENTS, ROUNDS] = [8, 3];
const SECONDS = { warming: 12, round: 4 };

/** Requests a second from `clausal serve` and from `@neo4j/graphql`, in turns, over one Neo4j that holds the full database. */
export async function peer(db: string): Promise<object> {
  const child = fork(join(__dirname, 'peerServer.js'), [db], { env: { ...process.env, NODE_ENV: 'production' } });
  try {
    const [theirUrl] = (await once(child, 'message')) as [string];
    return await whileServing(db, async (ourUrl) => {
      const results: Record<string, object> = {};
      for (const [name, { ours, theirs, keys }] of Object.entries(LISTS)) {
        const askOurs = (i: number): Promise<unknown> => asked(ourUrl, ours, { key: keys[i % keys.length] });
        const askTheirs = (i: number): Promise<unknown> => asked(theirUrl, theirs, { key: keys[i % keys.length] });
        let [values, differing] = [0, 0];
        for (const i of keys.keys()) {
          const [one, other] = [valuesIn(await askOurs(i)), valuesIn(await askTheirs(i))];
          [values, differing] = [values + one.length, differing + xor(one, other).length];
        }
        for (const ask of [askOurs, askTheirs]) await rateOf(ask, SECONDS.warming);
        let [clausal, neo4jGraphql] = [0, 0];
        for (let round = 0; round < ROUNDS; round++) {
          clausal += (await rateOf(askOurs, SECONDS.round)) / ROUNDS;
          neo4jGraphql += (await rateOf(askTheirs, SECONDS.round)) / ROUNDS;
        }
        results[name] = { clausal, neo4jGraphql, ratio: clausal / neo4jGraphql, values, differing };
      }
      return results;
    });
  } finally {
    child.kill();
  }
}

async function rateOf(ask: (i: number) => Promise<unknown>, seconds: number): Promise<number> {
  const started = performance.now();
  const counts = await Promise.all(
    range(CLIENTS).map(async (client) => {
      let count = 0;
      while (performance.now() - started < 1000 * seconds) await ask(client + count++);
      return count;
    }),
  );
  return (1000 * sum(counts)) / (performance.now() - started);
}

/** The two schemas nest the same values differently. */
function valuesIn(answer: unknown): unknown[] {
  return isObject(answer) ? Object.values(answer).flatMap(valuesIn) : [answer];
}
