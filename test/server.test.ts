import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSchema, getIntrospectionQuery, lexicographicSortSchema, printSchema } from 'graphql';
import { request } from 'undici';
import { executableSchema } from '../resolvers/executableSchema';
import { serve } from '../server/serve';
import { lease } from './support/contracts';
import { emptyGraph, folderOf, ROOT, type Graph } from './support/graph';

let graph: Graph;
let server: Awaited<ReturnType<typeof serve>>;

beforeAll(async () => {
  graph = await emptyGraph();
  await graph.ingest(folderOf({ 'long.txt': lease(1, 'The Tenant shall sweep the yard. '.repeat(1500)) }), {
    contractType: 'lease',
  });
  server = await serve(graph.store, graph.location, { host: '127.0.0.1', port: 0 });
});
afterAll(() => server.close());

async function post(body: string, headers = {}) {
  const response = await request(`${server.url}/graphql`, {
    method: 'POST',
    body,
    headers: { 'content-type': 'application/json', ...headers },
    reset: true,
  });
  return { status: response.statusCode, headers: response.headers, body: (await response.body.json()) as any };
}

const QUERY = JSON.stringify({ query: '{ contracts { totalCount } }' });

describe('other web pages', () => {
  test('its own page is answered, with no CORS header', async () => {
    const { body, headers } = await post(QUERY, { origin: server.url });
    expect(body).toEqual({ data: { contracts: { totalCount: 1 } } });
    expect(headers['access-control-allow-origin']).toBeUndefined();
  });

  test.each([
    [{ host: 'rebound.example:4000' }, 403],
    [{ host: 'localhost.example' }, 403],
    [{ origin: 'https://other.example' }, 403],
    [{ origin: 'null' }, 403],
    [{ 'content-type': 'text/plain' }, 400],
  ])('%j is refused', async (headers, status) => {
    expect(await post(QUERY, headers)).toMatchObject({ status, body: { errors: [{}] } });
  });
});

describe('limits', () => {
  test.each([
    '{ contracts(first: 5) { nodes { text sentences { id start end text kind likelihood rarity clause { number } } clauses { text sentences { text } } elements { value } } } }',
    '{ contracts(first: 1000) { nodes { title parties { name } sentences { text kind likelihood } } } }',
    '{ rareClauses(first: 1000) { nodes { text sentences { text rarity } contract { title parties { name } } } } }',
    '{ causalChains(about: "x", first: 1000) { links { cause { label } evidence { sentence { text } report { title } } } } }',
    getIntrospectionQuery(),
  ])('a reasonable query is admitted (%#)', async (query) => expect(await graph.errorOf(query)).toBeUndefined());

  test('cost counts a page size that comes as a variable', async () => {
    const query = 'query ($n: Int) { contracts(first: $n) { nodes { clauses { contract { sentences { text } } } } } }';
    expect(await graph.errorOf(query, { n: 1 })).toBeUndefined();
    expect(await graph.errorOf(query, { n: 1000 })).toMatch(/^The query costs \d+, and the limit is 2000000\./);
  });

  test('an answer that outgrows its estimate is stopped', async () => {
    expect(
      await graph.errorOf('{ contracts(first: 1) { nodes { sentences { document { sentences { id } } } } } }'),
    ).toMatch(/^The answer is too large/);
  });

  test('depth is limited', async () => {
    expect(
      await graph.errorOf(`{ rareClauses { nodes { ${'parent { '.repeat(15)} id ${'} '.repeat(15)} } } }`),
    ).toMatch(/^The query is nested more than 15 deep/);
  });

  test('a body that is too large or not JSON gets a JSON error', async () => {
    expect((await post('{')).body).toEqual({ errors: [{ message: 'The request is not valid JSON.' }] });
    expect((await post(' '.repeat(50_000_001))).status).toBe(413);
  });
});

test.each([
  ['{ contracts(first: 1001) { totalCount } }', '"first" must be from 0 to 1000, not 1001.'],
  ['{ rareClauses(first: -1) { totalCount } }', '"first" must be from 0 to 1000, not -1.'],
  [
    '{ contracts(after: "x") { totalCount } }',
    '"after" is not a cursor of this list. Pass the endCursor of its previous page.',
  ],
  ['{ causalChains { confidence } }', 'Give either "event" or "about", to say which events are meant.'],
  ['{ causalChains(about: "x", maxLinks: 9) { confidence } }', '"maxLinks" must be from 1 to 8, not 9.'],
  [
    '{ reports(where: { publishedOn: { eq: "2025-02-30" } }) { totalCount } }',
    '"2025-02-30" is not a date. Write YYYY-MM-DD, YYYY-MM or YYYY.',
  ],
  [
    'mutation { ingest(documents: [], kind: REPORT, contractType: "nda") { id } }',
    'A report has no contract type. Give the kind or the type, not both.',
  ],
  ['mutation { remove(ids: ["nope"]) { id } }', 'No document has the id "nope". Nothing was removed.'],
])('%s says what is wrong', async (query, message) => expect(await graph.errorOf(query)).toBe(message));

test('a port that is in use is reported', async () => {
  const port = Number(new URL(server.url).port);
  await expect(serve(graph.store, graph.location, { host: '127.0.0.1', port })).rejects.toThrow(
    'It is in use: choose another with --port.',
  );
});

test('schema.graphql is current (npm run schema), and describes every field and argument', () => {
  const committed = readFileSync(join(ROOT, 'schema/schema.graphql'), 'utf8');
  expect(committed).toBe(`${printSchema(lexicographicSortSchema(executableSchema()))}\n`);
  const fields = Object.values<any>(buildSchema(committed).getTypeMap())
    .filter(({ name }) => !name.startsWith('__'))
    .flatMap((type) => Object.values<any>(type.getFields?.() ?? {}));
  expect(fields.flatMap((field) => [field, ...(field.args ?? [])]).filter(({ description }) => !description)).toEqual(
    [],
  );
});
