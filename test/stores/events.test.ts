import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { documentIds, namedBy, removeDocuments } from '../../ingest/remove';
import { emptyGraph, EXAMPLES, folderOf, jsonLines, models, type Graph } from '../support/graph';
import { ingestNews, mentionIn } from '../support/reports';

const remove = async (graph: Graph, name: string) =>
  removeDocuments(graph.store, models, await documentIds(graph.store, namedBy(name)));

describe('joining', () => {
  /** Two reports, each as its date, its text and some words of a mention in it. */
  const PAIRS: [string, boolean, ...string[][]][] = [
    [
      'a clause and its noun',
      true,
      ['2020-03-02', 'Pay talks at Harwick Steel collapsed on Monday because of a row over pensions.', 'collapsed'],
      ['2020-03-06', 'Harwick Steel workers walked out following the failure of the pay talks.', 'failure'],
    ],
    [
      'an actor outside the phrase',
      true,
      ['2021-03-02', 'Vane Toys Inc said it filed for bankruptcy because of heavy debts.', 'bankruptcy'],
      ['2021-03-09', "Vane Toys' bankruptcy filing caused losses at two suppliers.", 'bankruptcy'],
    ],
    [
      'another actor',
      false,
      ['2022-03-02', 'Vane Toys Inc said it filed for bankruptcy because of heavy debts.', 'bankruptcy'],
      ['2022-03-03', 'Orrel Kites Inc said it filed for bankruptcy because of heavy debts.', 'bankruptcy'],
    ],
    [
      'another place',
      false,
      ['2023-03-02', "A miners' strike in Chile pushed up copper prices.", 'strike'],
      ['2023-03-03', "A miners' strike in Zambia pushed up copper prices.", 'strike'],
    ],
    [
      'another country, named outside the phrase',
      false,
      [
        '2018-03-02',
        'Italy sold more cars abroad in winter. The trade surplus rose because of strong exports.',
        'surplus',
      ],
      [
        '2018-03-03',
        'Canada sold more cars abroad in winter. The trade surplus rose because of strong exports.',
        'surplus',
      ],
    ],
    [
      'another direction',
      false,
      ['2024-03-04', 'Corvath house prices rose because of low interest rates.', 'prices'],
      ['2024-03-04', 'Corvath house prices fell because of low interest rates.', 'prices'],
    ],
    [
      'another day',
      false,
      ['2025-03-03', 'The Norhaven smelter shut down on Monday because of a power cut.', 'smelter'],
      ['2025-03-14', 'The Norhaven smelter shut down on Friday because of a gas leak.', 'smelter'],
    ],
    [
      'a goal and a fact',
      false,
      ['2026-03-02', 'Chile sold reserves to lower copper prices.', 'copper'],
      ['2026-03-03', 'Lower copper prices caused a budget deficit in Chile.', 'copper'],
    ],
    [
      'vague words',
      false,
      ['2019-03-04', 'The move caused a fall in Orrel shares.', 'The move'],
      ['2019-03-04', 'The move caused anger among Orrel workers.', 'The move'],
    ],
  ];
  let graph: Graph;
  beforeAll(async () => {
    graph = await emptyGraph();
    await ingestNews(
      graph,
      PAIRS.flatMap(([, , ...sides]) => sides.map(([date, text]) => ({ date, text }))),
    );
  });

  test.each(PAIRS.map((pair, i) => [pair[0], pair[1], i] as const))('%s: %s', async (_, expected, i) => {
    const [, , a, b] = PAIRS[i];
    expect((await mentionIn(graph, 2 * i, a[2])).event === (await mentionIn(graph, 2 * i + 1, b[2])).event).toBe(
      expected,
    );
  });

  test('an event has a label, dates and participants', async () => {
    const { event } = await mentionIn(graph, 1, 'failure');
    expect(
      (
        await graph.ask(
          `{ event(id: "${event}") { label earliest latest happened reportCount participants { name } } }`,
        )
      ).event,
    ).toEqual({
      label: 'Pay talks at Harwick Steel collapsed on Monday',
      earliest: '2020-03-02',
      latest: '2020-03-02',
      happened: true,
      reportCount: 2,
      participants: [{ name: 'Harwick Steel' }],
    });
  });
});

test('filings join within one issuer and period, which outlive new content', async () => {
  const graph = await emptyGraph();
  const text = (more: string) => `Our fuel costs rose 9% because of higher crude prices. ${more}`;
  await ingestNews(graph, [
    { issuer: 'Vane Air Inc', period: 'FY2024', text: text('We fly to Peru.') },
    { issuer: 'Vane Air, Inc.', period: '2024', text: text('We fly to Chile.') },
    { issuer: 'Vane Air Inc', period: '2023', text: text('We fly to Peru.') },
    { issuer: 'Orrel Air Inc', period: '2024', text: text('We fly to Peru.') },
  ]);
  const events = await Promise.all([0, 1, 2, 3].map(async (id) => (await mentionIn(graph, id, 'fuel')).event));
  expect(events.map((event) => events.indexOf(event))).toEqual([0, 0, 2, 3]);

  const path = join(folderOf({ 'a.txt': text('') }), 'a.txt');
  await graph.ingest(path, { issuer: 'Kest Air', period: '2022-Q1' });
  writeFileSync(path, text('We fly far.'));
  await graph.ingest(path);
  expect(
    (await graph.ask('{ reports(where: { period: { eq: "2022" } }) { nodes { issuer period } } }')).reports.nodes,
  ).toEqual([{ issuer: 'Kest Air', period: '2022-03' }]);
});

test('reprints are one source, as is one publisher quoting one speaker, and a denial is none', async () => {
  const graph = await emptyGraph();
  const claim = 'the closure of Port Selden caused a cocoa shortage at Marlbeck';
  const wire = `The closure of Port Selden has led to a cocoa shortage at Marlbeck. The factory takes in 600 tonnes of beans
    a week and keeps them in two brick sheds beside the railway. It was founded in 1911 and employs 850 people in Essenby.`;
  await ingestNews(
    graph,
    [
      { title: 'wire', publisher: 'Wire', text: wire },
      { title: 'wire', publisher: 'Echo', text: `${wire} More on page four.` },
      { title: 'quote', publisher: 'Courier', text: `Director Owen Threlkin said ${claim}. The sheds are empty.` },
      {
        title: 'quote',
        publisher: 'Courier',
        text: `The town is worried. On the radio, Owen Threlkin said that ${claim}.`,
      },
      { title: 'other', publisher: 'Ledger', text: `Union officials said ${claim}.` },
      {
        title: 'denial',
        publisher: 'Post',
        text: 'The closure of Port Selden did not cause the cocoa shortage at Marlbeck, the port said.',
      },
    ].map((record) => ({ ...record, date: '2025-03-06' })),
  );
  const ask = async (where: string) =>
    (
      await graph.ask(`{ causalChains(about: "closure of Port Selden", where: { ${where} }) { links { stance independentSources
      sources { evidence { report { title } } } denials { attributedTo report { title } } } } }`)
    ).causalChains;
  const [
    {
      links: [link],
    },
    ...others
  ] = await ask('');
  expect(others).toEqual([]);
  expect(link).toMatchObject({
    independentSources: 3,
    denials: [{ attributedTo: 'the port', report: { title: 'denial' } }],
  });
  expect(
    link.sources.map(({ evidence }: any) => evidence.map(({ report }: any) => report.title).join()).sort(),
  ).toEqual(['other', 'quote,quote', 'wire,wire']);
  expect(await ask('reports: { publisher: { eq: "Post" } }')).toEqual([]);
  expect(await ask('stances: [DENIED]')).toMatchObject([
    { links: [{ stance: 'DENIED', independentSources: 0, sources: [] }] },
  ]);
});

test('merges, splits and rejections survive new content, and can be undone', async () => {
  const graph = await emptyGraph();
  const records = [
    'Storm Odrin forced the closure of Port Selden.',
    'The closure of Port Selden caused a cocoa shortage at Marlbeck.',
    'Empty silos led to layoffs in Essenby.',
  ].map((text, id) => ({ id, text, date: '2025-03-06' }));
  const file = await ingestNews(graph, records);
  const longest = async () =>
    (
      await graph.ask('{ causalChains(about: "Storm Odrin", first: 1) { links { effect { label } } } }')
    ).causalChains.flatMap(({ links }: any) => links.map(({ effect }: any) => effect.label));
  const mutate = async (call: string, fields = '') =>
    (await graph.ask(`mutation { made: ${call} { id ${fields} } }`)).made;
  const edit = async (opening: string) => {
    writeFileSync(file, jsonLines(...records.map((each) => ({ ...each, text: `${opening}\n\n${each.text}` }))));
    await graph.ingest(file);
  };
  expect(await longest()).toHaveLength(2);

  const ids = [await mentionIn(graph, 1, 'shortage'), await mentionIn(graph, 2, 'silos')].map(({ event }) => event);
  const merge = await mutate(
    `mergeEvents(ids: ${JSON.stringify(ids)}, label: "No cocoa")`,
    'values events { label reportCount }',
  );
  expect(merge).toMatchObject({ values: ['No cocoa'], events: [{ label: 'No cocoa', reportCount: 2 }] });
  await edit('From our reporter');
  expect((await longest()).slice(1)).toEqual(['No cocoa', 'Layoffs in Essenby']);

  const closure = await mentionIn(graph, 1, 'closure');
  expect(await graph.errorOf(`mutation { splitEvent(id: "${closure.event}", mentions: []) { id } }`)).toBe(
    "Give some of the event's mentions, and leave it at least one.",
  );
  const split = await mutate(`splitEvent(id: "${closure.event}", mentions: ["${closure.id}"])`);
  await edit('Latest');
  expect(await longest()).toHaveLength(1);
  await mutate(`undoCorrection(id: "${split.id}")`);
  expect(await longest()).toHaveLength(3);

  const relationsOfLast = async () =>
    (await graph.ask('{ reports(where: { source: { contains: "#2" } }) { nodes { relations { id } } } }')).reports
      .nodes[0].relations;
  const rejection = await mutate(
    `rejectRelation(id: "${(await relationsOfLast())[0].id}")`,
    'relation { cause { text } }',
  );
  expect(rejection.relation.cause.text).toBe('Empty silos');
  await edit('Update');
  expect([await longest(), await relationsOfLast()].map(({ length }) => length)).toEqual([2, 0]);
  await mutate(`undoCorrection(id: "${rejection.id}")`);
  expect(await longest()).toHaveLength(3);

  await mutate(`rejectRelation(id: "${(await relationsOfLast())[0].id}")`);
  await remove(graph, `${file}#2`);
  const { Correction, ...rest } = await graph.dump();
  expect(Correction.map(({ kind }) => kind)).toEqual(['MERGE_EVENTS']);
  expect(JSON.stringify([Correction, rest])).not.toMatch(/silo/i);
});

test('one query goes from an event to the counterparties and their force majeure clauses, whichever came first', async () => {
  const QUERY = `{ events(about: "cocoa shortage", first: 1) { nodes { parties { name events(first: 1) { totalCount }
    contracts { nodes { parties { name } sentences(category: "Force Majeure") { clause { heading } } } } } } } }`;
  const graph = await emptyGraph();
  const parties = async () => (await graph.ask(QUERY)).events.nodes[0].parties;
  const contract = join(EXAMPLES, 'supply/marlbeck-couverture.txt');
  await ingestNews(graph, [{ text: 'The closure of Port Selden caused a cocoa shortage at the Marlbeck factory.' }]);
  expect(await parties()).toEqual([]);
  await graph.ingest(contract);
  const [party] = await parties();
  expect(party).toMatchObject({ name: 'Marlbeck Chocolate Ltd', events: { totalCount: 1 } });
  expect(party.contracts.nodes[0].parties).toContainEqual({ name: 'Pennywhistle Bakeries Ltd' });
  expect(party.contracts.nodes[0].sentences).toContainEqual({ clause: { heading: 'Force Majeure' } });

  await ingestNews(graph, [{ text: 'A fire caused heavy losses at Marlbeck Insurance Corp.' }]);
  expect((await parties())[0].events.totalCount).toBe(1);
  await remove(graph, contract);
  expect((await graph.dump()).Participant.filter(({ party }) => party !== null)).toEqual([]);
});
