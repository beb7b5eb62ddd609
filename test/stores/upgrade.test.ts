import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import omitBy from 'lodash/omitBy';
import { upsert } from '../../graph/changes';
import { LABELS } from '../../graph/model';
import { openStore } from '../../graph/openStore';
import { clausal } from '../support/cli';
import { cypher, emptyDatabase, emptyGraph, graphAt, ON_NEO4J, ROOT } from '../support/graph';

/**
 * The fixtures were written by releases 0.1.0 and 0.2.0: three contracts, one of them a copy, and a report. In the
 * second, one contract's law is corrected. That of 0.3.0 has four reports, and a contract with a firm that they name.
 * That of 0.4.0 has a report, and a contract whose end is corrected, with its amendment. That of 0.5.0 has a report,
 * and a contract with a correction and a verdict.
 */
async function fixture(format: number) {
  const file = await emptyDatabase(false);
  copyFileSync(join(ROOT, `test/fixtures/format${format}.sqlite`), file);
  if (!ON_NEO4J) return file;

  const [from, to] = [await openStore(file, { create: false }), await emptyGraph()];
  const nodes = await Promise.all(LABELS.map((label) => from.find(label)));
  const changes = LABELS.flatMap((label, i) =>
    nodes[i].map((node) => upsert(label, [omitBy(node, (value) => value === null) as any])),
  );
  // The second pass makes the relationships whose targets came later.
  await to.store.write([...changes, ...changes]);
  await from.close();
  await cypher('DROP CONSTRAINT Topic_id IF EXISTS');
  await cypher('DROP INDEX Sentence_text IF EXISTS');
  await cypher(`MATCH (n:Clausal) SET n.format = ${format}`);
  return to.location;
}

const asUpgraded = (report: object) => ({ ...report, isFiling: false, analysis: 4, models: expect.any(String) });

test.each([1, 2])(
  'a database of format %i opens whole, and becomes what ingesting its documents now would make',
  async (format) => {
    const db = await fixture(format);
    expect((await clausal(['status', '--db', db])).stdout).toContain(
      '3 contracts and 1 report from an earlier release.',
    );
    const old = await (await graphAt(db)).dump();

    const query = [
      'query',
      '{ contracts { nodes { title collection contractType { name } role salary { amount } } } }',
      '--db',
      db,
    ];
    const [first, second] = await Promise.all([clausal(query), clausal(query)]);
    expect(first.stderr + second.stderr).toContain('Upgrading 3 contracts');
    const contract = { collection: 'heron', contractType: { name: 'staff' }, role: 'Head of Purchasing' };
    for (const { stdout } of [first, second])
      expect(JSON.parse(stdout).data.contracts.nodes).toEqual([
        { ...contract, title: 'EMPLOYMENT AGREEMENT', salary: { amount: 95_000 } },
        { ...contract, title: 'EMPLOYMENT AGREEMENT', salary: { amount: 95_000 } },
        { ...contract, title: 'Offer to Dana', salary: { amount: 90_000 } },
      ]);
    expect((await clausal(query)).stderr).toBe('');

    const graph = await graphAt(db);
    const { search } = await graph.ask('{ search(text: "cocoa beans", first: 1) { sentence { text } } }');
    expect(search[0].sentence.text).toContain('shortage of cocoa beans');
    const upgraded = await graph.dump();
    expect(upgraded.Correction).toHaveLength(format - 1);
    for (const label of ['Content', 'Correction']) expect(upgraded[label]).toEqual(old[label]);
    expect(upgraded.Report).toEqual(old.Report.map(asUpgraded));
    const fresh = await emptyGraph();
    const upload = ({ id, source, title }: any) => ({
      name: source,
      text: old.Content.find((each: any) => each.id === id).text,
      title: source === 'whitlock.txt' ? title : undefined,
    });
    await fresh.ask(
      'mutation ($all: [DocumentInput!]!) { ingest(documents: $all, contractType: "staff", collection: "heron") { id } }',
      {
        all: old.Contract.map(upload),
      },
    );
    await fresh.api.jobs.idle();
    for (const { contract } of old.Correction)
      await fresh.ask(`mutation { setElement(contract: "${contract}", kind: GOVERNING_LAW, value: "Iowa") { id } }`);
    const expected = await fresh.dump();
    const comparable = (nodes: object[]) => nodes.map((node) => ({ ...node, correction: undefined }));
    for (const label of [
      'Contract',
      'Element',
      'Party',
      'Clause',
      'Category',
      'Topic',
      'Wordings',
      'ContractType',
      'Family',
      'Provision',
      'Obligation',
    ])
      expect(comparable(upgraded[label])).toEqual(comparable(expected[label]));
  },
);

test('a database of format 3 has its reports read again', async () => {
  const db = await fixture(3);
  const old = await (await graphAt(db)).dump();
  const { stdout, stderr } = await clausal([
    'query',
    '{ causalChains(about: "Storm Odrin", first: 1) { links { stance effect { parties { name } } } } }',
    '--db',
    db,
  ]);
  expect(stderr).toContain('Upgrading 1 contract and 4 reports');
  const marlbeck = { stance: 'STATED', effect: { parties: [{ name: 'Marlbeck Chocolate Ltd' }] } };
  expect(JSON.parse(stdout).data.causalChains[0].links).toEqual([
    { stance: 'STATED', effect: { parties: [] } },
    marlbeck,
    marlbeck,
  ]);

  const upgraded = await (await graphAt(db)).dump();
  for (const label of ['Content', 'Party']) expect(upgraded[label]).toEqual(old[label]);
  expect(upgraded.Report).toEqual(old.Report.map(asUpgraded));
  expect(upgraded.Event.map(({ id }) => id).sort()).toEqual(
    [...new Set(upgraded.Mention.map(({ event }) => event))].sort(),
  );
});

test('a database of format 4 gains families, and keeps its reports and corrections as they are', async () => {
  const db = await fixture(4);
  const old = await (await graphAt(db)).dump();
  const query =
    '{ families { nodes { documentCount liabilityCap { amount } term { nextExpiry(asOf: "2027-01-01") } } } }';
  const { stdout, stderr } = await clausal(['query', query, '--db', db]);
  expect(stderr).toContain('Upgrading 2 contracts from');
  expect(JSON.parse(stdout).data.families.nodes).toEqual([
    { documentCount: 2, liabilityCap: { amount: 1_000_000 }, term: { nextExpiry: '2027-06-30' } },
  ]);
  const upgraded = await (await graphAt(db)).dump();
  for (const label of ['Content', 'Correction', 'Report', 'Mention', 'Event', 'Party'])
    expect(upgraded[label]).toEqual(old[label]);
});

test('a database of format 5 keeps all its nodes as they are', async () => {
  const db = await fixture(5);
  const old = await (await graphAt(db)).dump();
  const query = `{ contracts { nodes { governingLaw } } rareClauses(standing: FLAGGED) { nodes { verdict { note } } }
    causalChains(about: "storm") { links { effect { label } } } }`;
  const { stdout, stderr } = await clausal(['query', query, '--db', db]);
  expect([stderr, JSON.parse(stdout).data]).toEqual([
    '',
    {
      contracts: { nodes: [{ governingLaw: 'Iowa' }] },
      rareClauses: { nodes: [{ verdict: { note: 'Ask why.' } }] },
      causalChains: [{ links: [{ effect: { label: expect.stringContaining('closure of Port Selden') } }] }],
    },
  ]);
  expect(await (await graphAt(db)).dump()).toEqual(old);
});
