import { join } from 'node:path';
import { stale } from '../corpus/staleness';
import { upsert } from '../graph/changes';
import { eq } from '../graph/filter';
import { checksumOf } from '../inference/checksumOf';
import { reanalyse } from '../ingest/reanalyse';
import { clausal } from './support/cli';
import { lease } from './support/contracts';
import { emptyGraph, folderOf, jsonLines, models, type Graph } from './support/graph';

const STORM = 'Storm Odrin closed the port of Essenby. Cocoa prices rose because the port was closed.';
const folder = folderOf({
  'old/a.txt': lease(1, 'The Tenant shall keep two hives of bees on the roof.'),
  'old/b.txt': lease(2, 'This Lease is governed by the laws of Scotland.'),
  'old/storm.jsonl': jsonLines({ text: STORM, date: '2024-03-01' }),
  'old/record.jsonl': jsonLines({ text: 'Our sales fell because of a strike.', issuer: 'Pella Ltd', period: '2022' }),
  'filing.txt': 'Our costs rose because of higher fuel prices.',
  'new/c.txt': lease(3, 'The Landlord shall insure the building against fire.'),
  'new/storm.jsonl': jsonLines({ text: `${STORM} Ships waited.`, date: '2024-03-02' }),
});
const COUNTS = '{ staleDocuments { contracts reports incomparable } }';

let graph: Graph;
let fresh: Record<string, any[]>;
const ingestNew = () => graph.ingest(join(folder, 'new'));

/** Makes the graph what a release with other models would have left. */
async function age(encoder?: string) {
  const { store } = graph;
  for (const label of ['Contract', 'Report'] as const)
    await store.write([
      upsert(
        label,
        (await store.find(label)).map(({ id }) => ({ id, models: 'earlier' })),
      ),
    ]);
  const vectors = await store.find('Vectors');
  if (encoder)
    await store.write([
      upsert(
        'Vectors',
        vectors.map(({ id, data }) => ({ id, encoder, data: data.reverse() })),
      ),
    ]);
}

beforeAll(async () => {
  graph = await emptyGraph();
  await graph.ingest(join(folder, 'old'), { collection: 'shops' });
  await graph.ingest(join(folder, 'filing.txt'), { issuer: 'Orrin plc', period: '2023' });
  const [clause] = await graph.store.find('Clause', { where: eq('number', '2') });
  await graph.ask(`mutation {
    setElement(contract: "${clause.contract}", kind: GOVERNING_LAW, value: "Iowa") { id }
    judgeClause(clause: "${clause.id}", decision: FLAGGED, note: "Ask") { id } }`);
  await graph.api.jobs.idle();
  fresh = await graph.dump();
});

test("a model's checksum follows its weights and settings, and not its description", () => {
  const of = (weights: string, manifest: object) =>
    checksumOf(folderOf({ 'model.onnx': weights, 'manifest.json': JSON.stringify(manifest) }));
  const first = of('a', { purpose: 'Tags', threshold: 1 });
  expect(of('a', { purpose: 'Marks', threshold: 1 })).toBe(first);
  expect(of('b', { purpose: 'Tags', threshold: 1 })).not.toBe(first);
  expect(of('a', { purpose: 'Tags', threshold: 2 })).not.toBe(first);
});

test('stale documents are shown and answer questions, and are refreshed with all that users said', async () => {
  const question = '{ rareClauses { nodes { id rarity } } events(about: "port closure") { nodes { id } } }';
  const answer = await graph.ask(question);
  expect(await graph.ask(COUNTS)).toEqual({ staleDocuments: { contracts: 0, reports: 0, incomparable: 0 } });
  await age();
  await graph.store.write([
    upsert(
      'Contract',
      fresh.Contract.map(({ id }) => ({ id, title: 'Misread' })),
    ),
  ]);
  expect(await graph.ask(question)).toEqual(answer);

  const run = (command: string) => clausal([command, '--db', graph.location]);
  expect((await run('status')).stdout).toContain(
    'Stale: other models read 2 contracts and 3 reports. Run "clausal reanalyse".',
  );
  expect(await run('reanalyse')).toMatchObject({ code: 0, stdout: 'Refreshed 5 documents.\n' });
  expect(await graph.dump()).toEqual(fresh);
  expect([fresh.Correction.length, fresh.Verdict.length]).toEqual([1, 1]);
  expect((await run('reanalyse')).stdout).toBe('No document is stale.\n');
});

test('ingesting a stale document again refreshes it', async () => {
  await age();
  expect(await graph.ingest(join(folder, 'old/a.txt'))).toMatchObject([{ outcome: 'replaced' }]);
  expect(await graph.ask(COUNTS)).toEqual({ staleDocuments: { contracts: 1, reports: 3, incomparable: 0 } });
  await reanalyse(graph.store, models, stale);
  expect(await graph.dump()).toEqual(fresh);
});

test("another encoder's documents are compared with nothing until they are refreshed", async () => {
  await age('another-encoder');
  await ingestNew();
  const mixed = await graph.dump();
  const alone = await emptyGraph();
  await alone.ingest(join(folder, 'new'));
  const { Sentence, Mention } = await alone.dump();
  expect(mixed.Sentence).toEqual(expect.arrayContaining(Sentence));
  expect(mixed.Mention).toEqual(expect.arrayContaining(Mention));

  expect(await graph.ask(COUNTS)).toEqual({ staleDocuments: { contracts: 2, reports: 3, incomparable: 5 } });
  const { search } = await graph.ask('{ search(text: "hives of bees", first: 1) { sentence { text } } }');
  expect(search[0].sentence.text).toContain('bees');
  for (const question of [
    `{ review(contract: "${fresh.Contract[0].id}") { __typename } }`,
    '{ rareClauses { nodes { rarestSentence { explanation { __typename } } } } }',
    '{ events(about: "higher fuel prices") { totalCount } }',
  ])
    expect(await graph.errorOf(question)).toMatch(/^Another encoder read .* Run "clausal reanalyse"\.$/);
  expect((await clausal(['query', COUNTS, '--db', graph.location])).stderr).toBe(
    'Warning: Another encoder read 5 documents, which no comparison takes in until you run "clausal reanalyse".\n',
  );

  await reanalyse(graph.store, models, stale);
  await alone.ingest(join(folder, 'old'), { collection: 'shops' });
  await alone.ingest(join(folder, 'filing.txt'), { issuer: 'Orrin plc', period: '2023' });
  const [refreshed, expected] = [await graph.dump(), await alone.dump()];
  for (const label of ['Clause', 'Vectors', 'PanelMatches', 'ContractType', 'Mention', 'Event'])
    expect(refreshed[label]).toEqual(expected[label]);
});
