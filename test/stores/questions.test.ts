import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getNamedType, isLeafType } from 'graphql';
import { propertiesOf } from '../../graph/model';
import { executableSchema } from '../../resolvers/executableSchema';
import { emptyGraph, EXAMPLES, ON_NEO4J, type Graph } from '../support/graph';

let graph: Graph;
beforeAll(async () => {
  graph = await emptyGraph();
  await graph.ingest(join(EXAMPLES, 'contracts'), { collection: 'staff' });
  await graph.ingest(join(EXAMPLES, 'reports'), { collection: 'news' });
});

const sources = async (where: string) =>
  (await graph.ask(`{ contracts(where: ${where}) { nodes { source } } }`)).contracts.nodes.map(
    ({ source }: any) => /(\w+-\w+)[^/\\]*$/.exec(source)![1],
  );

test.each([
  ['Contract', '{ contracts(first: 3) { nodes { ? } } }', 'corrections { id }'],
  ['Clause', '{ rareClauses(first: 3) { nodes { ? } } }', 'part { id }'],
  ['Sentence', '{ rareClauses(first: 3) { nodes { rarestSentence { ? } } } }', 'document { id }'],
  ['Party', '{ contracts(first: 3) { nodes { parties { ? } } } }', 'contracts { __typename }'],
  ['Report', '{ reports(first: 3) { nodes { ? } } }', 'corrections { id }'],
  ['CausalRelation', '{ reports(first: 3) { nodes { relations { ? } } } }', 'sentences { id }'],
  ['Mention', '{ reports(first: 3) { nodes { relations { cause { ? } } } } }', 'event { id }'],
] as const)('a field of a %s is the same whether or not its whole node is fetched', async (label, query, needsAll) => {
  const fields = Object.values<any>((executableSchema().getType(label) as any).getFields())
    .filter(({ name, extensions }) => extensions.reads || propertiesOf(label).has(name))
    .map(({ name, type }) => (isLeafType(getNamedType(type)) ? name : `${name} { __typename }`));
  expect(fields.length).toBeGreaterThan(3);
  // Neo4j plans each query anew, and the choice of properties does not depend on the store.
  for (const field of ON_NEO4J ? fields.slice(-2) : fields) {
    const whole = await graph.ask(query.replace('?', `${field} other: ${needsAll}`));
    const expected = JSON.parse(JSON.stringify(whole, (key, value) => (key === 'other' ? undefined : value)));
    expect(await graph.ask(`${query.replace('?', '...Own')} fragment Own on ${label} { ${field} }`)).toEqual(expected);
  }
});

describe('contracts', () => {
  test('kinds and types are detected', async () => {
    expect(
      await graph.ask('{ contractTypes { name contractCount } collections { name contractCount reportCount } }'),
    ).toEqual({
      contractTypes: [{ name: 'employment', contractCount: 14 }],
      collections: [
        { name: 'news', contractCount: 0, reportCount: 16 },
        { name: 'staff', contractCount: 14, reportCount: 0 },
      ],
    });
  });

  test('the five odd clauses are the five rarest', async () => {
    const { rareClauses } = await graph.ask(
      '{ rareClauses(contractType: "Employment", first: 5) { nodes { heading rarestSentence { kind } } } }',
    );
    expect(rareClauses.nodes.map(({ heading }: any) => heading).sort()).toEqual([
      'Astrological Consultation',
      'Care of the Falcon',
      'Chess Match',
      'Payment in Olive Oil',
      'Whistling',
    ]);
    for (const { rarestSentence } of rareClauses.nodes) expect(rarestSentence.kind).toBe('RARE');
  });

  test('a contract has its elements, and shares a party with others', async () => {
    const { contracts } = await graph.ask(`{ contracts(where: { source: { contains: "brindlecote-counsel" } }) { nodes {
      title agreementDate effectiveDate terminationDate governingLaw parties { name contracts { totalCount } } } } }`);
    expect(contracts.nodes).toEqual([
      {
        title: 'EXECUTIVE EMPLOYMENT AGREEMENT',
        agreementDate: '2023-09-11',
        effectiveDate: '2023-10-02',
        terminationDate: '2025-10-02',
        governingLaw: 'Ohio',
        parties: [
          { name: 'Brindlecote Logistics Corp.', contracts: { totalCount: 3 } },
          { name: 'Anneke Sarrowin', contracts: { totalCount: 1 } },
        ],
      },
    ]);
  });

  test('kind and rarity follow from elements, likelihood and the knee', async () => {
    const { contracts } = await graph.ask(`{ contracts { nodes { contractType { knee } elements { sentence { id } }
      sentences { id kind likelihood rarity explanation { reasons } } clauses { rarity sentences { rarity } } } } }`);
    for (const { contractType, elements, sentences, clauses } of contracts.nodes) {
      for (const { id, kind, likelihood, rarity, explanation } of sentences) {
        const isRare =
          rarity >= 0.5 || (likelihood < contractType.knee && !explanation?.reasons.includes('NOT_A_TERM'));
        const scored = likelihood === null ? null : isRare ? 'RARE' : 'BOILERPLATE';
        expect(kind).toBe(elements.some(({ sentence }: any) => sentence.id === id) ? 'TEMPLATED' : scored);
      }
      for (const clause of clauses)
        expect(clause.rarity ?? 0).toBe(Math.max(0, ...clause.sentences.map(({ rarity }: any) => rarity)));
    }
  });

  test('filters combine, and a month stands for its days', async () => {
    expect(await sources('{ party: { contains: "BRINDLECOTE" }, not: { agreementDate: { lte: "2023-09" } } }')).toEqual(
      ['brindlecote-sales'],
    );
    expect(await sources('{ or: [{ governingLaw: { eq: "Texas" } }, { effectiveDate: { eq: "2025" } }] }')).toEqual([
      'halvercross-energy',
      'larkhollow-hotels',
    ]);
    expect(await sources('{ contractType: { isNull: true } }')).toEqual([]);
  });
});

describe('reports', () => {
  const CHAINS = `query ($about: String, $event: ID, $direction: Direction, $maxLinks: Int) {
    causalChains(about: $about, event: $event, direction: $direction, maxLinks: $maxLinks) {
      links { cause { id label } effect { id label } evidence { report { id } } } } }`;
  const chains = async (variables: Record<string, unknown>) => (await graph.ask(CHAINS, variables)).causalChains;
  const story = ({ links }: any) => [links[0].cause.label, ...links.map(({ effect }: any) => effect.label)].join(' > ');

  test('a chain of effects crosses reports', async () => {
    const [first] = await chains({ about: 'closure of Port Selden' });
    expect(story(first)).toMatch(/Port Selden.* > .*cocoa.* > .*production.* > /);
    expect(new Set(first.links.map(({ evidence }: any) => evidence[0].report.id)).size).toBe(3);
  });

  test('a chain of causes still reads from first cause to last effect', async () => {
    const [first] = await chains({ about: 'smelter shutdown', direction: 'CAUSES' });
    expect(story(first)).toMatch(/Tarnwick.* > .*power cuts.* > .*smelter[^>]*$/i);
  });

  test('chains start from an event, join up, and keep to maxLinks', async () => {
    const { events } = await graph.ask(
      '{ events(about: "closure of Port Selden", first: 1) { nodes { id reportCount } } }',
    );
    expect(events.nodes[0].reportCount).toBeGreaterThan(1);
    const found = await chains({ event: events.nodes[0].id, maxLinks: 2 });
    expect(Math.max(...found.map(({ links }: any) => links.length))).toBe(2);
    for (const { links } of found) {
      expect(links.map(({ cause }: any) => cause.id)).toEqual([
        events.nodes[0].id,
        ...links.slice(0, -1).map(({ effect }: any) => effect.id),
      ]);
    }
  });

  test('a path runs between two descriptions, and cites its reports and its joins', async () => {
    const { causalPaths } =
      await graph.ask(`{ causalPaths(fromAbout: "drought", toAbout: "smelter shutdown", first: 1) {
      joins { asEffect { text } asCause { text } } links { evidence { signals { text } report { publishedOn } } } } }`);
    const [{ links, joins }] = causalPaths;
    expect(links.map(({ evidence }: any) => evidence[0].report.publishedOn)).toEqual([
      '2025-03-04',
      '2025-03-10',
      '2025-03-13',
    ]);
    expect(links[1].evidence[0].signals).toEqual([{ text: 'led to' }]);
    expect(joins[1]).toEqual({
      asEffect: { text: expect.stringContaining('power cuts in Corvath') },
      asCause: { text: 'The power cuts in Corvath' },
    });
  });

  test("a subject's commonest effects and causes are listed", async () => {
    const { commonEffects, commonCauses } = await graph.ask(`{
      commonEffects(about: "What followed the closure of port selden?") { label independentSources }
      commonCauses(about: "power cuts") { label } }`);
    expect(commonEffects.map(({ label }: any) => /cocoa|auctions/.exec(label)?.[0]).sort()).toEqual([
      'auctions',
      'cocoa',
    ]);
    expect(commonCauses).toEqual([{ label: 'Low water levels in Tarnwick Reservoir' }]);
  });

  test('a description that matches nothing gives nothing', async () => {
    expect(await chains({ about: 'closure of a port in Chile' })).toEqual([]);
    expect(await chains({ about: 'aluminium prices fell' })).toEqual([]);
    expect(await chains({ about: 'volcanic eruption on Io' })).toEqual([]);
    expect(await chains({ about: '" OR * (' })).toEqual([]);
  });
});

test('every quote is its range of the stored text, which is the file', async () => {
  const { contracts, reports } = await graph.ask(`{
    contracts { nodes { source text sentences { start end text } clauses { start end text } elements { start end text } } }
    reports { nodes { text sentences { start end text } relations { cause { start end text } effect { start end text } signals { start end text } } } } }`);
  for (const { source, text } of contracts.nodes) expect(text).toBe(readFileSync(source, 'utf8'));
  for (const { text, sentences, clauses = [], elements = [], relations = [] } of [
    ...contracts.nodes,
    ...reports.nodes,
  ]) {
    const marked = relations.flatMap(({ cause, effect, signals }: any) => [cause, effect, ...signals]);
    for (const span of [...sentences, ...clauses, ...elements, ...marked])
      expect(span.text).toBe(text.slice(span.start, span.end));
  }
});

test.each([
  ['contracts(', 3],
  ['reports(', 5],
  ['parties(', 7],
  ['rareClauses(', 50],
  ['events(', 9],
  ['events(about: "port cocoa power",', 2],
])('pages of %s) add up to the whole list', async (list, size) => {
  const page = async (first: number, after?: string) =>
    (
      await graph.ask(
        `query ($after: String) { list: ${list} first: ${first}, after: $after) { totalCount nodes { id } pageInfo { hasNextPage endCursor } } }`,
        { after },
      )
    ).list;
  const whole = await page(1000);
  let next = await page(size);
  const nodes = [...next.nodes];
  while (next.pageInfo.hasNextPage) nodes.push(...(next = await page(size, next.pageInfo.endCursor)).nodes);
  expect(nodes).toEqual(whole.nodes);
  expect(whole.totalCount).toBe(nodes.length);
});

test('every list narrows to a collection', async () => {
  const sizes = async (collection: string) => {
    const lists = await graph.ask(
      `query ($c: String) { contracts(collection: $c) { totalCount } contractTypes(collection: $c) { name } rareClauses(collection: $c) { totalCount }
        parties(collection: $c) { totalCount } reports(collection: $c) { totalCount } events(collection: $c) { totalCount }
        found: events(about: "port", collection: $c) { totalCount } causalChains(about: "port closure", collection: $c) { confidence } }`,
      { c: collection },
    );
    return Object.keys(lists).filter((name) => (lists[name].totalCount ?? lists[name].length) > 0);
  };
  expect(await sizes('staff')).toEqual(['contracts', 'contractTypes', 'rareClauses', 'parties']);
  expect(await sizes('news')).toEqual(['reports', 'events', 'found', 'causalChains']);
});

test('store calls do not grow with rows', async () => {
  const callsFor = async (first: number) => {
    const find = jest.spyOn(graph.store, 'find');
    await graph.ask(`{ contracts(first: ${first}) { nodes { text contractType { name } parties { contracts { nodes { title } } }
      clauses { rarestSentence { text } sentences { document { title } } } } } }`);
    const { length } = find.mock.calls;
    find.mockRestore();
    return length;
  };
  expect(await callsFor(14)).toBeLessThanOrEqual(await callsFor(1));
});
