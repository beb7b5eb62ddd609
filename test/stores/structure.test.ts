import { emptyGraph, folderOf, type Graph } from '../support/graph';
import { SUPPLY_AGREEMENT, supplyAgreement } from '../support/supplyAgreement';

const TEXT = supplyAgreement()
  .replace(' after an order', '\n\nPage 1\n\fafter an order')
  .replace('SCHEDULE 1', '\fSCHEDULE 1');

let graph: Graph;
beforeAll(async () => {
  graph = await emptyGraph();
  const peer = supplyAgreement().replace('Section 9.4', 'Section 2.1');
  await graph.ingest(folderOf({ 'a.txt': TEXT, 'b.txt': peer }), { contractType: 'goods' });
});
const ask = async (fields: string) =>
  (await graph.ask(`{ contracts(first: 1) { nodes { ${fields} } } }`)).contracts.nodes[0];

test('every range quotes the document and has its page', async () => {
  const range = '{ start end text page }';
  const lists = await ask(
    ['lines', 'parts', 'clauses', 'sentences', 'elements', 'definitions', 'crossReferences']
      .map((name) => name + range)
      .join(' '),
  );
  for (const list of Object.values<any[]>(lists)) {
    expect(list.length).toBeGreaterThan(2);
    for (const { start, end, text, page } of list)
      expect([text, page]).toEqual([TEXT.slice(start, end), TEXT.slice(0, start).split('\f').length]);
  }
});

test('lines can be asked for by class, or by part', async () => {
  expect(await ask('lines(classes: [TITLE, NOISE]) { text } parts(kind: SIGNATURES) { lines { text } }')).toEqual({
    lines: [{ text: 'SUPPLY AGREEMENT' }, { text: 'Page 1' }],
    parts: [{ lines: SUPPLY_AGREEMENT.flatMap(([name, text]) => (name === 'EXECUTION' ? { text } : [])) }],
  });
});

test('a schedule is a part, with clauses of its own', async () => {
  expect(
    (await ask('parts(kind: SCHEDULE) { number heading page clauses { number citation part { kind } } }')).parts,
  ).toEqual([
    {
      number: 'Schedule 1',
      heading: 'Products and Prices',
      page: 3,
      clauses: [
        { number: 'Schedule 1', citation: 'Schedule 1', part: { kind: 'SCHEDULE' } },
        { number: '1', citation: 'Schedule 1, 1', part: { kind: 'SCHEDULE' } },
        { number: '2', citation: 'Schedule 1, 2', part: { kind: 'SCHEDULE' } },
      ],
    },
  ]);
});

test('a term leads to its uses, and a use back to its definition', async () => {
  const { definitions } = await ask(
    'definitions(term: "business days") { term useCount uses { text page sentence { clause { number } terms { text definition { term } } } } }',
  );
  const terms = [
    { text: 'Supplier', definition: { term: 'Supplier' } },
    { text: 'Product', definition: { term: 'Products' } },
    { text: 'Business Days', definition: { term: 'Business Day' } },
  ];
  expect(definitions).toEqual([
    {
      term: 'Business Day',
      useCount: 1,
      uses: [{ text: 'Business Days', page: 1, sentence: { clause: { number: '2.1' }, terms } }],
    },
  ]);
});

test('references lead both ways, and those that point nowhere can be listed across contracts', async () => {
  const { clauses } = await ask(
    'clauses { number citedBy { sentence { clause { number } crossReferences { target { number } } } } }',
  );
  expect(clauses.find(({ number }: any) => number === '2.2(b)').citedBy).toEqual([
    { sentence: { clause: { number: '2.1' }, crossReferences: [{ target: { number: '2.2(b)' } }] } },
  ]);
  const { contracts } = await graph.ask(
    '{ contracts(where: { hasBrokenReferences: true }) { nodes { brokenReferenceCount crossReferences(broken: true) { text } } } }',
  );
  expect(contracts.nodes).toEqual([{ brokenReferenceCount: 1, crossReferences: [{ text: 'Section 9.4' }] }]);
});

test('only operative text is scored, and a page break within a sentence does not make it rare', async () => {
  const { sentences, lines } = await ask('sentences { start text likelihood } lines { end class }');
  const classes = sentences.flatMap(({ start, likelihood }: any) =>
    likelihood === null ? [] : lines.find(({ end }: any) => end > start).class,
  );
  expect(new Set(classes)).toEqual(new Set(['CLAUSE_TEXT', 'DEFINITION', 'SCHEDULE_TEXT']));
  expect(sentences.find(({ text }: any) => text.includes('Page 1')).likelihood).toBeCloseTo(1);
});
