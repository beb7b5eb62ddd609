import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeDocuments } from '../../ingest/remove';
import { emptyGraph, EXAMPLES, folderOf, models, ON_NEO4J, type Graph } from '../support/graph';

let graph: Graph;
let kelderby: string;
beforeAll(async () => {
  graph = await emptyGraph();
  const results = await graph.ingest(join(EXAMPLES, 'contracts'), { collection: 'staff' });
  kelderby = results.find(({ source }) => source.includes('kelderby')).id;
  await graph.ingest(join(EXAMPLES, 'reports'), { collection: 'news' });
});

async function hits(call: string): Promise<{ score: number; text: string; document: any; id: string }[]> {
  const { found } = await graph.ask(
    `{ found: ${call} { score sentence { id text document { __typename id ... on Contract { governingLaw } } } } }`,
  );
  return found.map(({ score, sentence }: any) => ({ score, ...sentence }));
}

test.each([
  ['Can he poach staff after he leaves?', /will not solicit/],
  ['holiday entitlement', /paid vacation/],
  ['Who owns what he invents?', /assigns to the Company/],
  ['Illinois', /Illinois/],
])('in one document, "%s" finds its sentence', async (text, expected) => {
  const found = await hits(`search(text: "${text}", document: "${kelderby}", first: 3)`);
  expect(found[0].text).toMatch(expected);
  expect(found.every(({ document }) => document.id === kelderby)).toBe(true);
});

test('in all documents, it finds by meaning alone, by a rare word, and in reports, best first', async () => {
  expect((await hits('search(text: "horoscope")'))[0].text).toMatch(/astrolog/);
  expect((await hits('search(text: "solstice")'))[0].text).toMatch(/solstice/);
  const found = await hits('search(text: "shortage of cocoa")');
  expect(found[0]).toMatchObject({ text: expect.stringMatching(/cocoa/), document: { __typename: 'Report' } });
  const scores = found.map(({ score }) => score);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  expect([scores[0] <= 1, scores.at(-1)! > 0]).toEqual([true, true]);
});

test('filters choose the documents and the category', async () => {
  const texas = await hits('search(text: "notice", where: { governingLaw: { eq: "Texas" } })');
  expect(new Set(texas.map(({ document }) => document.governingLaw))).toEqual(new Set(['Texas']));
  const kinds = async (scope: string) =>
    new Set((await hits(`search(text: "workers", ${scope})`)).map(({ document }) => document.__typename));
  expect([await kinds('collection: "news"'), await kinds('reports: {}')]).toEqual([
    new Set(['Report']),
    new Set(['Report']),
  ]);
  const laws = await hits('search(text: "agreement", category: "governing law", first: 5)');
  expect(laws.filter(({ text }) => /law/.test(text))).toHaveLength(5);
  expect(await hits('search(text: "notice", document: "nobody")')).toEqual([]);
});

test('from a clause, it finds where else that was agreed', async () => {
  const { document } = await graph.ask(
    `{ document(id: "${kelderby}") { ... on Contract { clauses { id heading } } } }`,
  );
  const { id } = document.clauses.find(({ heading }: any) => heading === 'Non-Solicitation');
  const found = await hits(`similar(to: "${id}", first: 4)`);
  expect(found.filter(({ text, document }) => /solicit/.test(text) && document.id !== kelderby)).toHaveLength(4);
});

test('a search is only words, whatever a query language would make of it', async () => {
  for (const text of ['"falcon', 'falcon AND NOT (x* OR', 'text:falcon^2 ~ \\ /', "falcon'; --"]) {
    const { search } = await graph.ask(
      'query ($text: String!) { search(text: $text, first: 3) { sentence { text } } }',
      { text },
    );
    expect(JSON.stringify(search)).toMatch(/falcon/i);
  }
});

test.each([
  ['search(text: " ?! ")', 'A search needs at least one word.'],
  [`search(text: "${'long '.repeat(1001)}")`, 'A search may have 5000 characters at most.'],
  ['similar(to: "nothing")', 'No clause or sentence has the id "nothing".'],
])('bad search %# is refused', async (call, message) => {
  expect(await graph.errorOf(`{ ${call} { score } }`)).toBe(message);
});

test('a copy adds no hit, and a removed document leaves none of its words', async () => {
  const text = 'SUPPLY AGREEMENT\n\n1. The Supplier shall deliver the xylophones within ten days of each order.\n';
  const added = await graph.ingest(folderOf({ 'a.txt': text, 'b.txt': text }), { kind: 'CONTRACT' });
  const count = async () =>
    (await hits('search(text: "xylophones")')).filter((hit) => /xylophones/.test(hit.text)).length;
  expect(await count()).toBe(1);
  await removeDocuments(
    graph.store,
    models,
    added.map(({ id }) => id),
  );
  expect(await count()).toBe(0);
  if (ON_NEO4J) return;
  await graph.store.close();
  expect(readFileSync(graph.location).includes('ylophon')).toBe(false);
});
