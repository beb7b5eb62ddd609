import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeDocuments } from '../../ingest/remove';
import { agreement, lease } from '../support/contracts';
import { emptyGraph, folderOf, models, type Graph } from '../support/graph';

const TEXT = agreement(
  'Orrel Kites Ltd',
  'Vane Toys PLC',
  'Term. This Agreement shall continue for three years from the Effective Date.',
  'Deliveries begin with the spring season.',
  'This Agreement is governed by the laws of Scotland.',
);

let graph: Graph;
let folder: string;
let id: string;
beforeEach(async () => {
  graph = await emptyGraph();
  folder = folderOf({
    'a.txt': TEXT,
    'b.txt': agreement('Fenlow Ltd', 'Vane Toys PLC', 'Payment is due on delivery.'),
  });
  [{ id }] = await graph.ingest(folder, { contractType: 'supply' });
});

const mutate = async (call: string, fields = 'id') =>
  (await graph.ask(`mutation { made: ${call.replace('(', `(contract: "${id}", `)} { ${fields} } }`)).made;
const undo = (correction: { id: string }) => graph.ask(`mutation { undoCorrection(id: "${correction.id}") { id } }`);
const ask = async (fields: string) =>
  (await graph.ask(`{ document(id: "${id}") { ... on Contract { ${fields} } } }`)).document;
const count = async (where: string) =>
  (await graph.ask(`{ contracts(where: { ${where} }) { totalCount } }`)).contracts.totalCount;

test("a corrected date shows as the user's, moves the computed end, and outlives new content", async () => {
  const made = await mutate(
    'setElement(kind: EFFECTIVE_DATE, value: "1 April 2024", quote: "the  spring season")',
    'id kind element values contract { effectiveDate terminationDate }',
  );
  expect(made).toMatchObject({
    kind: 'ELEMENT',
    element: 'EFFECTIVE_DATE',
    values: ['2024-04-01'],
    contract: { effectiveDate: '2024-04-01', terminationDate: '2027-04-01' },
  });
  expect(await count('terminationDate: { eq: "2027-04" }, hasElement: { status: CORRECTED }')).toBe(1);

  const moved = `Second draft\n\n${TEXT.replace('three years', 'two years')}`;
  writeFileSync(join(folder, 'a.txt'), moved);
  await graph.ingest(folder);
  expect(
    await ask(
      'terminationDate elements(kind: EFFECTIVE_DATE) { start text status sentence { kind } correction { id } }',
    ),
  ).toEqual({
    terminationDate: '2026-04-01',
    elements: [
      {
        start: moved.indexOf('the spring'),
        text: 'the spring season',
        status: 'CORRECTED',
        sentence: { kind: 'TEMPLATED' },
        correction: { id: made.id },
      },
    ],
  });

  writeFileSync(join(folder, 'a.txt'), TEXT.replace('spring', 'autumn'));
  await graph.ingest(folder);
  expect((await ask('elements(kind: EFFECTIVE_DATE) { value text sentence { id } }')).elements).toEqual([
    { value: '2024-04-01', text: '', sentence: null },
  ]);
});

test('undoing corrections, in any order, leaves the graph as it was', async () => {
  const before = await graph.dump();
  const made = [];
  for (const call of [
    'setElement(kind: GOVERNING_LAW, value: "english")',
    'setElement(kind: GOVERNING_LAW, value: null)',
    'setElement(kind: SALARY, value: "4.250,50 EUR a month")',
    'setElement(kind: TITLE, value: "Kite deal")',
    'setParties(parties: [{ name: "Vane Toys PLC" }, { name: "Rowan Pell", isPerson: true, role: "Guarantor" }])',
    'markContract(isAmendment: true)',
    'setContractType(type: "Kite Supply")',
  ])
    made.push(await mutate(call));
  expect(
    await ask(
      'title governingLaw isAmendment typeSource contractType { name } salary { amount currency per yearly } parties { name } elements(kind: PARTY) { role }',
    ),
  ).toEqual({
    title: 'Kite deal',
    governingLaw: null,
    isAmendment: true,
    typeSource: 'CORRECTED',
    contractType: { name: 'kite-supply' },
    salary: { amount: 4250.5, currency: 'EUR', per: 'month', yearly: 51_006 },
    parties: [{ name: 'Rowan Pell' }, { name: 'Vane Toys PLC' }],
    elements: [{ role: 'guarantor' }, { role: 'customer' }],
  });
  expect(await count('party: { contains: "orrel" }')).toBe(0);
  expect((await graph.ask('{ corrections(first: 1) { totalCount nodes { kind } } }')).corrections).toEqual({
    totalCount: 7,
    nodes: [{ kind: 'TYPE' }],
  });

  await undo(made[1]);
  expect((await ask('governingLaw')).governingLaw).toBe('England and Wales');
  for (const i of [6, 0, 4, 2, 5, 3]) await undo(made[i]);
  expect(await graph.dump()).toEqual(before);
});

test('a corrected type brings new peers, beats --type, and goes with its contract', async () => {
  await graph.ingest(folderOf({ 'a.txt': lease(1), 'b.txt': lease(2) }), { contractType: 'lease' });
  await mutate('setContractType(type: "lease")');
  const isListed = async (type: string) =>
    (await graph.ask(`{ rareClauses(contractType: "${type}", contract: "${id}") { totalCount } }`)).rareClauses
      .totalCount > 0;
  expect([await isListed('lease'), await isListed('supply')]).toEqual([true, false]);
  const { document } = await graph.ask(
    `{ document(id: "${id}") { ... on Contract { basis { contractType availableCount } } } }`,
  );
  expect(document.basis).toEqual({ contractType: 'lease', availableCount: 2 });

  const [result] = await graph.ingest(folder, { contractType: 'goods' });
  expect(result.analysed.contractType).toBe('lease');
  expect(await isListed('lease')).toBe(true);

  await removeDocuments(graph.store, models, [id]);
  expect(await graph.store.count('Correction')).toBe(0);
});

test.each([
  [
    'setElement(kind: EFFECTIVE_DATE, value: "04/05/2024")',
    '"04/05/2024" could be day first or month first. Write YYYY-MM-DD.',
  ],
  [
    'setElement(kind: EFFECTIVE_DATE, value: "2024-02-30")',
    '"2024-02-30" is not a date. Write YYYY-MM-DD, YYYY-MM or YYYY.',
  ],
  [
    'setElement(kind: SALARY, value: "$90,000 to $95,000")',
    '"$90,000 to $95,000" is not a salary. Write one such as "USD 85,000 per year".',
  ],
  ['setElement(kind: TITLE, value: " ")', '"value" must have 1 to 500 characters.'],
  ['setElement(kind: TITLE)', 'Give a value, or null to say that the contract has none.'],
  ['setElement(kind: PARTY, value: "Orrel")', 'A contract has several parties. Use setParties.'],
  [
    'setElement(kind: TITLE, value: "Deal", quote: ".*")',
    'The contract does not have the words in "quote". Copy them from its text, or leave it out.',
  ],
  ['setContractType(type: "?")', '"type" must have 1 to 200 characters.'],
])('%s is refused', async (call, message) => {
  expect(await graph.errorOf(`mutation { ${call.replace('(', `(contract: "${id}", `)} { id } }`)).toBe(message);
  expect(await graph.store.count('Correction')).toBe(0);
});

test('an unknown id is refused', async () => {
  expect(await graph.errorOf('mutation { setContractType(contract: "x", type: "lease") { id } }')).toBe(
    'No contract has the id "x".',
  );
  expect(await graph.errorOf('mutation { undoCorrection(id: "x") { id } }')).toBe('No correction has the id "x".');
});
