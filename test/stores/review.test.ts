import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { clausal } from '../support/cli';
import { exampleFiles } from '../support/contracts';
import { staffContract, TWIST } from '../support/drafts';
import { emptyGraph, folderOf, type Graph } from '../support/graph';
import { documentOf } from '../support/pdf';

const DRAFT = staffContract(
  TWIST,
  'The invalidity of any provision of this Agreement shall affect the validity of any other provision.',
  'The Employee may appeal within thirty (60) days, as Section 9.2 provides.',
).replace(/5\.3 Governing Law.*/, '5.3 Headings. Headings are for convenience only.');

const REVIEW = `query ($text: String, $file: String, $contract: ID, $ask: [String!], $peers: ContractFilter, $contractType: String) {
  review(text: $text, file: $file, contract: $contract, ask: $ask, peers: $peers, contractType: $contractType) {
    title contractType basis { peerCount } elements { kind value } text html
    rarestClauses { citation text isRare } deviations { citation text usual } missingClauses { topic example }
    slips { kind text } answers { question hits { text } } sentences { start end text kind likelihood rarity } } }`;

let graph: Graph;
beforeAll(async () => {
  graph = await emptyGraph();
  await graph.ingest(exampleFiles('contracts').filter((file) => !file.includes('kelderby')));
});
const review = async (variables: Record<string, unknown>) => (await graph.ask(REVIEW, variables)).review;

test('a review finds what is rare, changed, missing and slipped, answers questions, and stores nothing', async () => {
  const before = await graph.dump();
  const found = await review({ text: DRAFT, ask: ['How much holiday does he get?'] });
  expect(found).toMatchObject({
    title: 'EMPLOYMENT AGREEMENT',
    contractType: 'employment',
    basis: { peerCount: 13 },
    elements: expect.arrayContaining([{ kind: 'PARTY', value: 'Yusuf Brannowick' }]),
    deviations: expect.arrayContaining([{ citation: '5.5', text: 'shall affect', usual: 'shall not affect' }]),
    missingClauses: [{ topic: 'Governing law', example: expect.stringContaining('[place]') }],
    slips: [
      { kind: 'NUMBER_MISMATCH', text: 'thirty (60)' },
      { kind: 'DEAD_REFERENCE', text: 'Section 9.2' },
    ],
  });
  expect(found.rarestClauses[0]).toEqual({ citation: '5.4', text: `5.4 ${TWIST}`, isRare: true });
  expect(found.answers[0].hits[0].text).toMatch(/paid vacation/);
  for (const { start, end, text } of found.sentences) expect(DRAFT.slice(start, end)).toBe(text);
  expect(await graph.dump()).toEqual(before);
});

test('the page names no other contract and none of its parties', async () => {
  const { html } = await review({ text: DRAFT });
  expect(html).toContain('Nearest usual wording');
  const { parties } = await graph.ask('{ parties(first: 100) { nodes { name } } }');
  expect(parties.nodes.filter(({ name }: any) => html.includes(name.split(' ')[0]))).toEqual([]);
  expect(html).not.toContain('examples');
});

test('a file, a type and a filter are taken', async () => {
  const file = Buffer.from(`<html><body>${DRAFT.replace(/^.+$/gm, '<p>$&</p>')}</body></html>`).toString('base64');
  const found = await review({ file, peers: { governingLaw: { eq: 'Texas' } } });
  expect([found.rarestClauses[0].citation, found.basis.peerCount]).toEqual(['5.4', 1]);
  expect(await review({ text: DRAFT, contractType: 'Staff Terms' })).toMatchObject({
    contractType: 'staff-terms',
    basis: { peerCount: 0 },
  });
});

test('a draft with nothing to score is reviewed all the same', async () => {
  expect(await review({ text: 'Hello', ask: ['What?'] })).toMatchObject({
    rarestClauses: [],
    missingClauses: [],
    html: expect.stringContaining('Hello'),
  });
});

test.each([
  [{}, 'Give exactly one of "text", "file" and "contract".'],
  [{ text: 'a', contract: 'b' }, 'Give exactly one of "text", "file" and "contract".'],
  [{ text: ' ' }, 'Cannot review draft. It has no text. Leave it out, or save it again with its text.'],
  [
    { text: 'a'.repeat(2_000_001) },
    'Cannot review draft. It has more than 2,000,000 characters. Split it into separate documents.',
  ],
  [{ file: 'The Tenant shall pay.' }, '"file" must be base64. For plain text, use "text".'],
  [{ contract: 'nobody' }, 'No contract has the id "nobody".'],
  [{ text: 'a', ask: Array(21).fill('why') }, 'A review may have 20 questions at most.'],
])('bad review %# is refused', async (variables, message) => {
  expect(await graph.errorOf(REVIEW, variables)).toBe(message);
});

describe('the command', () => {
  test('writes a page beside the caller, or JSON, with the peers that are asked for', async () => {
    const cwd = folderOf({ 'offer.txt': DRAFT });
    const run = (...options: string[]) => clausal(['review', 'offer.txt', '--db', graph.location, ...options], { cwd });
    const { code, stdout } = await run('--ask', 'Who owns inventions?', '--ask', 'notice');
    expect([code, stdout]).toEqual([
      0,
      expect.stringMatching(/1 missing clause, 2 drafting slips\.\nWrote offer\.review\.html\n$/),
    ]);
    const page = readFileSync(join(cwd, 'offer.review.html'), 'utf8');
    expect([page.includes('2. notice'), page.includes(cwd)]).toEqual([true, false]);

    const { stdout: json } = await run('--json', '--peers', '{ effectiveDate: { gte: "2025" } }');
    expect(JSON.parse(json)).toMatchObject({ basis: { narrowed: true, peerCount: 1 }, text: DRAFT });
  });

  test('needs no database and makes none', async () => {
    const pdf = await documentOf((sheet) =>
      sheet.write('1. The Employee shall serve the Company as its clerk.', 72, 100),
    );
    const cwd = folderOf({ 'offer.pdf': Buffer.from(await pdf.save()) });
    const { code, stderr } = await clausal(['review', 'offer.pdf', '--out', 'found.json'], { cwd });
    expect([code, stderr]).toEqual([0, 'There is no database at clausal.db, so the draft has no peers.\n']);
    expect(readdirSync(cwd).sort()).toEqual(['found.json', 'offer.pdf']);
    expect(JSON.parse(readFileSync(join(cwd, 'found.json'), 'utf8')).rarestClauses[0].page).toBe(1);
  });

  test.each([
    [['offer.txt', '--out', 'offer.txt'], 'The review would overwrite offer.txt.'],
    [['gone.txt'], 'There is no such file or folder.'],
    [['.'], '. is a folder. Name one contract.'],
    [['two.jsonl'], 'It holds more than one document.'],
    [['offer.txt', '--peers', '{ colour: 1 }'], '--peers takes a contract filter'],
  ])('refuses %j', async (args, message) => {
    const cwd = folderOf({ 'offer.txt': DRAFT, 'two.jsonl': '{"text":"One."}\n{"text":"Two."}\n' });
    expect(await clausal(['review', ...args], { cwd })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(message),
    });
    expect([readFileSync(join(cwd, 'offer.txt'), 'utf8'), existsSync(join(cwd, 'offer.review.html'))]).toEqual([
      DRAFT,
      false,
    ]);
  });
});

test('a long draft, which several processes embed, has the scores that it gets once it is stored', async () => {
  const duties = Array.from(
    { length: 150 },
    (_, i) =>
      `The Employee shall inspect line ${i} of the plant each week, and report any fault in it to the President.`,
  );
  const text = staffContract(TWIST, ...duties);
  const scores = ({ sentences, deviations }: any) => [
    sentences.map(({ rarity }: any) => rarity?.toFixed(6)),
    deviations,
  ];
  const draft = await review({ text });
  const [{ id }] = await graph.ingest(folderOf({ 'offer.txt': text }));
  expect(scores(await review({ contract: id }))).toEqual(scores(draft));
  const { document } = await graph.ask(`{ document(id: "${id}") { sentences { rarity } } }`);
  expect(scores(document)[0]).toEqual(scores(draft)[0]);
});
