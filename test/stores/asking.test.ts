import { basename } from 'node:path';
import { agreement, employment } from '../support/contracts';
import { emptyGraph, folderOf, type Graph } from '../support/graph';

const NON_COMPETE =
  'During the term of this Agreement and for two years after it, the Supplier shall not, directly or indirectly, engage in any business that competes with the business of the Customer in the Territory.';
const law = (place: string) => `Governing Law. This Agreement shall be governed by the laws of the State of ${place}.`;
const paid = (words: string) =>
  `The Employee shall serve as Head of Design. The Company shall pay the Employee a base salary of ${words}.`;

let graph: Graph;
beforeAll(async () => {
  graph = await emptyGraph();
  await graph.ingest(
    folderOf({
      a: agreement('Orrel Kites, Inc.', 'Vane Toys PLC', `Non-Competition. ${NON_COMPETE}`, law('New York')),
      b: agreement('Fenlow Ltd', 'ORREL KITES INCORPORATED', law('Ohio')).replace(
        'March 3, 2024',
        'the ___ day of March, 2024',
      ),
      c: employment('Orrel Kites Inc', 'Dana Whitlock', paid('$9,000 per month'), law('New York')).replace(
        '2024',
        '2021',
      ),
      d: employment('Vane Toys PLC', 'Rowan Pell', paid('£70,000 per year')).replace('March 3', 'March 20'),
      e: employment('Vane Toys PLC', '[Name]').replace('March 3, 2024', '[Date]'),
    }),
    { kind: 'CONTRACT' },
  );
});
const letters = (nodes: any[]) => nodes.map(({ source }) => basename(source)).join('');

test("a company's contracts under New York law, with their dates and non-compete sentences, are one query", async () => {
  const { contracts } = await graph.ask(`{
    contracts(where: { party: { contains: "orrel kites" }, governingLaw: { eq: "New York" } }, orderBy: { field: EFFECTIVE_DATE }) {
      nodes { effectiveDate sentences(category: "non-compete") { text } }
    } }`);
  expect(contracts.nodes).toEqual([
    { effectiveDate: '2021-03-03', sentences: [] },
    { effectiveDate: '2024-03-03', sentences: [{ text: expect.stringContaining(NON_COMPETE) }] },
  ]);
});

test.each([
  ['category: { eq: "Non-Compete" }', 'a'],
  ['not: { category: { in: ["governing law", "Non-Compete"] } }', 'de'],
  ['hasParty: { name: { contains: "orrel" }, role: { eq: "customer" } }', 'b'],
  ['hasParty: { isPerson: true }', 'cd'],
  ['role: { contains: "design" }', 'cd'],
  ['salary: { yearly: { gt: 100000 }, currency: { eq: "USD" } }', 'c'],
  ['salary: { amount: { isNull: true } }', 'abe'],
  ['or: [{ isTemplate: true }, { salary: { per: { eq: "month" } } }]', 'ce'],
  ['isTemplate: false, hasElement: { kind: GOVERNING_LAW, status: STATED }', 'abc'],
  ['effectiveDate: { gte: "2024-03-01", lte: "2024-03-31" }', 'abd'],
  ['effectiveDate: { gte: "2024-03-10" }', 'bd'],
  ['effectiveDate: { gt: "2024-03-10" }', 'd'],
  ['effectiveDate: { lt: "2024-03-10" }', 'ac'],
  ['effectiveDate: { lt: "2024" }', 'c'],
])('%s', async (where, expected) => {
  expect(letters((await graph.ask(`{ contracts(where: { ${where} }) { nodes { source } } }`)).contracts.nodes)).toBe(
    expected,
  );
});

test.each([
  ['{ field: EFFECTIVE_DATE }', 'cbade'],
  ['{ field: EFFECTIVE_DATE, descending: true }', 'dabce'],
  ['{ field: YEARLY_SALARY, descending: true }', 'cdabe'],
  ['[{ field: GOVERNING_LAW, descending: true }, { field: AGREEMENT_DATE }]', 'bcade'],
  ['{ field: SOURCE, descending: true }', 'edcba'],
])('ordered by %s, nulls come last on pages of any size', async (order, expected) => {
  for (const first of [1, 2, 5]) {
    const nodes = [];
    for (let after = null, more = true; more;) {
      const { contracts }: any = await graph.ask(
        `query ($after: String) { contracts(orderBy: ${order}, first: ${first}, after: $after) { nodes { source } pageInfo { hasNextPage endCursor } } }`,
        { after },
      );
      nodes.push(...contracts.nodes);
      ({ hasNextPage: more, endCursor: after } = contracts.pageInfo);
    }
    expect(letters(nodes)).toBe(expected);
  }
});

test("a contract's categories are its sentences' surest, and can be listed across contracts", async () => {
  const { contracts, categorised } = await graph.ask(`{
    contracts(first: 1) { nodes { categories { name confidence sentence { id } } sentences { id categories(minConfidence: 0) { name confidence } } } }
    categorised(category: "Governing Law", where: { governingLaw: { eq: "New York" } }) { totalCount nodes { sentence { text } contract { source } } } }`);
  const [{ categories, sentences }] = contracts.nodes;
  const all = sentences.flatMap(({ id, categories }: any) =>
    categories.map((each: any) => ({ ...each, sentence: { id } })),
  );
  expect(categories.map(({ name }: any) => name)).toEqual(expect.arrayContaining(['Non-Compete', 'Governing Law']));
  expect(all).toEqual(expect.arrayContaining(categories));
  expect(Math.min(...all.map(({ confidence }: any) => confidence))).toBeGreaterThanOrEqual(0.01);
  expect(all.length).toBeGreaterThan(categories.length);
  expect([...letters(categorised.nodes.map(({ contract }: any) => contract))].sort()).toEqual(['a', 'c']);
});

test('a misspelt category is refused, and does not pass for one that no contract has', async () => {
  expect(
    await graph.errorOf('{ contracts(where: { not: { category: { eq: "Noncompetition" } } }) { totalCount } }'),
  ).toMatch(/^There is no category "Noncompetition". The categories are: Affiliate/);
});
