import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { emptyGraph, folderOf, type Graph } from '../support/graph';

const RENT = 'The Tenant shall pay the rent on the first day of each month, without any deduction.';
const BEES = 'The Tenant shall keep two hives of bees on the roof and give the Landlord half of the honey.';
const LAW = 'This Lease is governed by the laws of Scotland.';
const lease = (...clauses: string[]) =>
  `LEASE AGREEMENT\n\nThis Lease is made between Orrin Estates Ltd (the "Landlord") and Pella Books Ltd (the "Tenant").\n\n` +
  clauses.map((clause, i) => `${i + 1}. ${clause}\n\n`).join('');

const JUDGE = `mutation ($clause: ID!, $decision: Decision!, $note: String, $quote: String) {
  judgeClause(clause: $clause, decision: $decision, note: $note, quote: $quote) { id } }`;

let graph: Graph;
const path = join(folderOf(), 'lease.txt');

async function save(text: string, kind = 'CONTRACT') {
  writeFileSync(path, text);
  await graph.ingest(path, { kind, ...(kind === 'CONTRACT' && { contractType: 'lease' }), collection: 'flats' });
}

async function clauses(standing?: string) {
  const query = 'query ($standing: Standing) { rareClauses(standing: $standing) { nodes { id number text } } }';
  return (await graph.ask(query, { standing })).rareClauses.nodes as any[];
}
const numbers = async (standing: string) => (await clauses(standing)).map(({ number }) => number).sort();
const clauseWith = async (words: string) => (await clauses()).find(({ text }) => text.includes(words));

async function verdicts(args = '') {
  const { verdicts } = await graph.ask(`{ verdicts${args} { nodes { decision note outdated clause { number } } } }`);
  return verdicts.nodes.map(({ decision, note, outdated, clause }: any) => [decision, note, outdated, clause?.number]);
}

beforeAll(async () => {
  graph = await emptyGraph();
  await save(lease(RENT, BEES, LAW));
  await graph.ask(JUDGE, { clause: (await clauseWith('bees')).id, decision: 'ACCEPTED' });
  await graph.ask(JUDGE, { clause: (await clauseWith('rent')).id, decision: 'ACCEPTED', note: ' ' });
  await graph.ask(JUDGE, { clause: (await clauseWith('bees')).id, decision: 'FLAGGED', note: 'Ask:\nwhose bees?' });
});

const AS_JUDGED = (bees: string, rent: string) => [
  ['FLAGGED', 'Ask:\nwhose bees?', false, bees],
  ['ACCEPTED', null, false, rent],
];

test('a clause has its latest verdict, and the rare list is filtered by it', async () => {
  expect(await verdicts()).toEqual(AS_JUDGED('2', '1'));
  expect(await verdicts('(collection: "flats", decision: ACCEPTED)')).toHaveLength(1);
  expect(await verdicts('(collection: "shops")')).toEqual([]);
  expect([await numbers('ACCEPTED'), await numbers('FLAGGED'), await numbers('UNJUDGED')]).toEqual([
    ['1'],
    ['2'],
    ['3'],
  ]);
});

test('a verdict follows its words when clauses are moved, renumbered and wrapped', async () => {
  await save(lease(LAW, RENT.replace('day of', 'day\nof'), 'The Landlord shall insure the building.', BEES));
  expect(await verdicts()).toEqual(AS_JUDGED('4', '2'));
});

test('one new word takes away an acceptance, and no note is lost with its clause', async () => {
  await save(lease(RENT.replace('shall', 'shall not'), LAW));
  expect(await verdicts('(outdated: true)')).toEqual([
    ['FLAGGED', 'Ask:\nwhose bees?', true, undefined],
    ['ACCEPTED', null, true, '1'],
  ]);
  expect([await numbers('ACCEPTED'), await numbers('UNJUDGED')]).toEqual([[], ['1', '2']]);
});

test('verdicts hold again when their words come back, even after a reading as a report', async () => {
  await save(lease(RENT, BEES, LAW), 'REPORT');
  expect((await verdicts()).map((verdict: any[]) => verdict[3])).toEqual([undefined, undefined]);
  await save(lease(RENT, BEES, LAW));
  expect(await verdicts()).toEqual(AS_JUDGED('2', '1'));
});

test('a verdict on words that the clause no longer has, on no clause or with too long a note is refused', async () => {
  const said = { clause: (await clauseWith('Scotland')).id, decision: 'ACCEPTED' };
  expect(await graph.errorOf(JUDGE, { ...said, quote: BEES })).toBe(
    'The clause has changed since you read it. Read it again before you judge it.',
  );
  expect(await graph.errorOf(JUDGE, { ...said, clause: 'x' })).toBe('No clause has the id "x".');
  expect(await graph.errorOf(JUDGE, { ...said, note: 'x'.repeat(5001) })).toBe(
    'A note may have 5000 characters at most.',
  );
  expect(await verdicts()).toHaveLength(2);
});

test('a verdict can be withdrawn, and the rest go with their contract', async () => {
  const { nodes } = (await graph.ask('{ verdicts { nodes { id contract { id } } } }')).verdicts;
  await graph.ask(`mutation { withdrawVerdict(id: "${nodes[0].id}") { id } }`);
  expect(await verdicts()).toEqual([['ACCEPTED', null, false, '1']]);
  await graph.ask(`mutation { remove(ids: ["${nodes[0].contract.id}"]) { id } }`);
  await graph.api.jobs.idle();
  expect(await graph.store.count('Verdict')).toBe(0);
  expect((await graph.ask('{ jobs { nodes { status removes done } } }')).jobs.nodes).toEqual([
    { status: 'DONE', removes: true, done: 1 },
  ]);
});
