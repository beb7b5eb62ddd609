import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { addKey } from '../../server/access/keys';
import { valuesIn } from '../../server/limits/jsonBody';
import { AT_ONCE, MOST_BODY_BYTES } from '../../server/limits/limits';
import { Places } from '../../server/limits/Places';
import { QuestionModels } from '../../server/limits/QuestionModels';
import { serve } from '../../server/serve';
import { upsert } from '../../graph/changes';
import { serving, until } from '../support/cli';
import { emptyGraph, type Graph } from '../support/graph';
import { bearer, graphql, send } from '../support/http';

const COUNT = '{ contracts { totalCount } }';
const ANSWER = { data: { contracts: { totalCount: 1 } } };
const repeated = (times: number, each: (n: number) => string) =>
  Array.from({ length: times }, (_, n) => each(n)).join(' ');
/** The contract's sentences, for each of its sentences. */
const SQUARED = '{ contracts(first: 1) { nodes { sentences { document { sentences { id } } } } } }';
const SENTENCES = 220;

let graph: Graph;
let [ann, bob] = [bearer(''), bearer('')];
beforeAll(async () => {
  graph = await emptyGraph();
  const sentences = Array.from({ length: SENTENCES }, (_, n) => ({
    id: `a-s${n}`,
    contract: 'a',
    start: n,
    end: n,
    text: 'x',
  }));
  await graph.store.write([
    upsert('Contract', [{ id: 'a', source: 'a', analysis: 99 }]),
    upsert('Content', [{ id: 'a', text: 'x'.repeat(1_000_000) }]),
    upsert('Sentence', sentences),
  ]);
  [ann, bob] = [bearer(await addKey(graph.store, 'ann', true)), bearer(await addKey(graph.store, 'bob', true))];
});

describe('with a heap of 256 MB', () => {
  let server: Awaited<ReturnType<typeof serving>>;
  beforeAll(async () => {
    server = await serving(['serve', '--db', graph.location], { env: { NODE_OPTIONS: '--max-old-space-size=256' } });
  });
  afterAll(async () => expect(await server.stop()).toMatchObject({ code: 0, stderr: '' }));
  afterEach(async () => expect((await graphql(server.url, bob, COUNT)).json).toEqual(ANSWER));
  const post = (body: string | Buffer, headers = {}) =>
    send(`${server.url}/graphql`, { ...ann, 'content-type': 'application/json', ...headers }, body);

  test('many of the largest bodies at once are all answered', async () => {
    const body = Buffer.from(
      JSON.stringify({ query: COUNT, variables: { unused: 'x'.repeat(MOST_BODY_BYTES - 100) } }),
    );
    const replies = await Promise.all(Array.from({ length: 4 }, () => post(body)));
    expect(replies.map(({ json }) => json)).toEqual(Array(4).fill(ANSWER));
  });

  test('a body that swells when it is unpacked or parsed is refused', async () => {
    const packed = gzipSync(Buffer.alloc(MOST_BODY_BYTES + 1, ' '), { level: 1 });
    expect((await post(packed, { 'content-encoding': 'gzip' })).error).toMatch(/^The request is larger than 50 MB\./);
    expect((await post(`[${'{},'.repeat(8_000_000)}{}]`)).error).toMatch(
      /^The request has more than 500,000 JSON values\./,
    );
  });

  test.each([
    [
      'a text under many names',
      `{ contracts(first: 1) { nodes { ${repeated(1000, (n) => `a${n}: text`)} } } }`,
      /^The answer is too large\./,
    ],
    [
      'lists within lists',
      '{ contracts(first: 1000) { nodes { clauses { contract { sentences { id } } } } } }',
      /^The query costs/,
    ],
    [
      'one field again and again',
      `{ ${repeated(9000, () => '__typename')} }`,
      /^The query has more than 100 fragments, or fields of one name/,
    ],
    [
      'fragments that double',
      `{ ...f0 } ${repeated(40, (n) => `fragment f${n} on Query { ...f${n + 1} ...f${n + 1} }`)} fragment f40 on Query { __typename }`,
      /^The query has more than/,
    ],
    [
      'the schema again and again',
      `{ ${repeated(200, (n) => `a${n}: __schema { ...s }`)} } fragment s on __Schema { types { ${repeated(50, (n) => `b${n}: fields { description }`)} } }`,
      /^The query has more than 1,000 fields of introspection/,
    ],
  ])('a query of %s is refused', async (_, query, message) =>
    expect((await graphql(server.url, ann, query)).error).toMatch(message),
  );

  test("one key's large answers come in turn, and another key is served before they end", async () => {
    let answered = 0;
    const large = Array.from({ length: 6 }, () => graphql(server.url, ann, SQUARED).finally(() => answered++));
    await Promise.race(large);
    expect((await graphql(server.url, bob, COUNT)).json).toEqual(ANSWER);
    expect(answered).toBeLessThan(large.length);
    for (const { json } of await Promise.all(large))
      expect(json.data.contracts.nodes[0].sentences.at(-1).document.sentences).toHaveLength(SENTENCES);
  });

  test('requests that never finish fill only the places of their own key, and free them as they go', async () => {
    const stalled = [...Array(AT_ONCE.requests.all).fill(10), 40e6, 40e6].map((length) => {
      const headers = { ...ann, 'content-type': 'application/json', 'content-length': length };
      return request(`${server.url}/graphql`, { method: 'POST', headers }).on('error', () => undefined);
    });
    for (const each of stalled) each.write('{');
    await until(async () =>
      (await send(`${server.url}/metrics`, bob)).text.includes(`open_requests ${stalled.length + 1}\n`),
    );
    expect((await graphql(server.url, bob, COUNT, { unused: 'x'.repeat(2e6) })).json).toEqual(ANSWER);
    for (const each of stalled) each.destroy();
    expect((await graphql(server.url, ann, COUNT, { unused: 'x'.repeat(2e6) })).json).toEqual(ANSWER);
  });

  test('requests sent down one connection, which then closes, keep no place', async () => {
    const head = `GET /graphql?query=${encodeURIComponent(SQUARED)} HTTP/1.1\r\nHost: localhost\r\nApollo-Require-Preflight: 1\r\n`;
    const socket = connect(Number(new URL(server.url).port), '127.0.0.1');
    socket.write(`${head}Authorization: ${ann.authorization}\r\n\r\n`.repeat(AT_ONCE.requests.each + 4));
    await once(socket, 'data');
    socket.destroy();
    await until(async () => (await send(`${server.url}/metrics`, bob)).text.includes('open_requests 1\n'));
    expect((await graphql(server.url, ann, COUNT)).json).toEqual(ANSWER);
  });
});

async function withServer(settings: object, work: (url: string) => Promise<void>, store = graph.store) {
  const server = await serve(store, graph.location, { host: '127.0.0.1', port: 0, ...settings });
  await work(server.url).finally(server.close);
}

test('a key over its rate is told when to come back, and another is served', () =>
  withServer({ rateLimit: 3 }, async (url) => {
    for (let n = 0; n < 3; n++) expect((await graphql(url, ann, COUNT)).json).toEqual(ANSWER);
    for (const { status, headers, error } of [await graphql(url, ann, COUNT), await send(`${url}/odata`, ann)]) {
      expect(status).toBe(429);
      expect(error).toBe(`The limit is 3 requests a minute. Try again in ${headers['retry-after']} s.`);
    }
    expect((await graphql(url, bob, COUNT)).json).toEqual(ANSWER);
  }));

describe('a query that is stopped', () => {
  /** The real store, with each read of contracts held until it is let go. */
  function held() {
    const [reads, waiting] = [[] as string[], [] as (() => void)[]];
    const find = async (label: any, query: any) => {
      if (label !== 'ApiKey') reads.push(label);
      if (label === 'Contract') await new Promise<void>((resolve) => waiting.push(resolve));
      return graph.store.find(label, query);
    };
    const store = Object.assign(Object.create(graph.store), { find });
    return { store, reads, letGo: () => waiting.splice(0).forEach((resolve) => resolve()) };
  }

  test('by the time limit is told so, and reads nothing more', async () => {
    const { store, reads, letGo } = held();
    await withServer(
      { timeLimit: 0.5 },
      async (url) => {
        expect(await graphql(url, ann, SQUARED)).toMatchObject({
          status: 503,
          error: 'The query was stopped after 0.5 s. Ask for smaller pages or fewer nested lists.',
        });
        letGo();
        await send(`${url}/ready`);
        expect(reads).not.toContain('Sentence');
      },
      store,
    );
  });

  test('by its client leaving reads nothing more', async () => {
    const { store, reads, letGo } = held();
    await withServer(
      {},
      async (url) => {
        const headers = { ...ann, 'content-type': 'application/json' };
        const asking = request(`${url}/graphql`, { method: 'POST', headers }).on('error', () => undefined);
        asking.end(JSON.stringify({ query: SQUARED }));
        await until(() => reads.length);
        asking.destroy();
        await until(async () => (await send(`${url}/metrics`, bob)).text.includes('status="499"'));
        letGo();
        await send(`${url}/ready`);
        expect(reads).toEqual(['Contract']);
      },
      store,
    );
  });

  test('is never a mutation', () =>
    withServer({ timeLimit: 0.001 }, async (url) => {
      const { json } = await graphql(url, ann, 'mutation { setOwnCompanies(names: ["Pell Ltd"]) { kind } }');
      expect(json).toEqual({ data: { setOwnCompanies: { kind: 'OWN_COMPANIES' } } });
    }));

  test('ends the model process that works for it, and the next asker gets another', async () => {
    const [models, timeOut, never] = [new QuestionModels(), new AbortController(), new AbortController().signal];
    const slow = models.for({ id: 'ann', stopped: timeOut.signal, timedOut: timeOut.signal });
    await slow.embed(['notice']);
    const stopped = slow.embed(Array.from({ length: 200_000 }, (_, n) => `The Tenant shall pay ${n} pounds.`));
    const next = models.for({ id: 'bob', stopped: never, timedOut: never }).embed(['notice']);
    await new Promise(setImmediate);
    timeOut.abort();
    await expect(stopped).rejects.toThrow('The models were stopped.');
    expect(await next.finally(() => models.close())).toHaveLength(384);
  });
});

test('a question that meets the closing of the server starts no model process', async () => {
  const models = new QuestionModels();
  const late = models.for().embed(['notice']);
  await Promise.all([models.close(), expect(late).rejects.toThrow('The models were stopped.')]);
});

test('places are never overfilled, and nobody waits while there is one for them', async () => {
  const step = fc.oneof(fc.constantFrom('a', 'b', 'c'), fc.nat(9));
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 40, size: 'max' }), async (steps) => {
      const places = new Places({ each: 2, all: 3 });
      const claims: { caller: string; end: AbortController; admitted?: boolean }[] = [];
      for (const each of steps) {
        if (typeof each === 'number') claims.splice(each % claims.length, 1)[0]?.end.abort();
        else {
          const claim = claims[claims.push({ caller: each, end: new AbortController() }) - 1];
          void places.take(each, claim.end.signal).then(() => (claim.admitted = true));
        }
        await Promise.resolve();
        const inside = claims.filter(({ admitted }) => admitted);
        const own = (caller: string) => inside.filter((claim) => claim.caller === caller).length;
        expect(inside.length <= 3 && inside.every(({ caller }) => own(caller) <= 2)).toBe(true);
        expect(claims.filter(({ caller, admitted }) => !admitted && inside.length < 3 && own(caller) < 2)).toEqual([]);
      }
    }),
    { seed: 1 },
  );
});

test("a body's values are counted as a parser would, whatever its strings hold", () => {
  const within = (value: any): number =>
    typeof value === 'object' && value
      ? Object.values(value).reduce((sum: number, each) => sum + 1 + within(each), 0) || 1
      : 0;
  fc.assert(
    fc.property(fc.json(), fc.string({ unit: fc.constantFrom(...'"\\,{[é') }), (json, text) => {
      const value = [text, JSON.parse(json)];
      expect(valuesIn(Buffer.from(JSON.stringify(value)))).toBe(within(value));
    }),
    { seed: 1 },
  );
});
