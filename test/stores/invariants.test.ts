import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { joinInSteps } from '../../corpus/events/joinEvents';
import { staleMarks } from '../../corpus/relate';
import { eq } from '../../graph/filter';
import { analyseAndWrite } from '../../ingest/ingest';
import { packedFiles } from '../../ingest/read/packedFiles';
import { readFiles } from '../../ingest/readFiles';
import { documentIds, namedBy, removeDocuments } from '../../ingest/remove';
import { exampleFiles, lease } from '../support/contracts';
import { emptyGraph, EXAMPLES, folderOf, jsonLines, models, type Graph } from '../support/graph';

const remove = async ({ store }: Graph, name: string) =>
  removeDocuments(store, models, await documentIds(store, namedBy(name)));

/** The examples, with each report in a file of its own, so that they can come in any order. */
const wire = readFileSync(join(EXAMPLES, 'reports/harbour-wire.jsonl'), 'utf8').trim().split('\n');
const folder = folderOf(Object.fromEntries(wire.map((line, i) => [`${i}.jsonl`, line])));
const files = [...exampleFiles('contracts').slice(0, 6), ...wire.map((_, i) => join(folder, `${i}.jsonl`))];

async function dumpOf(paths: string[], given = {}) {
  const graph = await emptyGraph();
  await graph.ingest(paths, given);
  return graph.dump();
}

test('ingesting again changes nothing', async () => {
  const graph = await emptyGraph();
  await graph.ingest(files);
  const before = await graph.dump();
  expect(new Set((await graph.ingest(files)).map(({ outcome }) => outcome))).toEqual(new Set(['unchanged']));
  expect(await graph.dump()).toEqual(before);
});

test('the graph is the same in any order of ingest, one file at a time', async () => {
  const atOnce = await dumpOf(files);
  expect(atOnce.Event.some(({ reportCount }: any) => reportCount > 1)).toBe(true);
  for (const order of fc.sample(fc.shuffledSubarray(files, { minLength: files.length }), { seed: 7, numRuns: 2 })) {
    const graph = await emptyGraph();
    for (const file of order) await graph.ingest(file);
    expect(await graph.dump()).toEqual(atOnce);
  }
});

test('events are the same when many reports are joined in steps, and when that is begun again', async () => {
  const { Event, Mention } = await dumpOf([folder]);
  const graph = await emptyGraph();
  await graph.ingest(join(folder, '2.jsonl'));
  await analyseAndWrite(graph.store, models, readFiles(graph.store, packedFiles([folder]), {}, {}), {}, () => {});
  for (const reportsAStep of [2, 3]) {
    await joinInSteps(graph.store, await staleMarks(graph.store), reportsAStep);
    expect(await graph.dump()).toMatchObject({ Event, Mention });
  }
});

test('removing leaves the graph as if the documents had never come', async () => {
  const gone = files.filter((_, i) => i % 3 === 0);
  const without = await dumpOf(files.filter((file) => !gone.includes(file)));
  const graph = await emptyGraph();
  await graph.ingest(files);
  for (const file of gone) await remove(graph, file);
  expect(await graph.dump()).toEqual(without);

  await remove(graph, folder);
  await remove(graph, join(EXAMPLES, 'contracts'));
  expect(Object.values(await graph.dump()).flat()).toEqual([]);
});

test('a changed file replaces its document, even with one of the other kind', async () => {
  const changing = folderOf({
    'a.txt': lease(1),
    'b.txt': JSON.parse(wire[0]).text,
    'c.txt': JSON.parse(wire[2]).text,
  });
  const graph = await emptyGraph();
  await graph.ingest([...files, changing]);
  writeFileSync(join(changing, 'a.txt'), JSON.parse(wire[4]).text);
  writeFileSync(join(changing, 'b.txt'), readFileSync(exampleFiles('contracts')[7]));
  writeFileSync(join(changing, 'c.txt'), JSON.parse(wire[6]).text);
  expect((await graph.ingest(changing)).map(({ outcome }) => outcome)).toEqual(['replaced', 'replaced', 'replaced']);
  expect(await graph.dump()).toEqual(await dumpOf([...files, changing]));
});

test('past the size of the panel, scores still do not depend on order, and an outsider rescores nobody', async () => {
  const records = Array.from({ length: 150 }, (_, n) => ({ id: n, text: lease(n) }));
  const leases = folderOf({
    'a.jsonl': jsonLines(...records.slice(0, 135)),
    'b.jsonl': jsonLines(...records.slice(135)),
  });
  const atOnce = await dumpOf([leases], { contractType: 'lease' });
  expect(atOnce.ContractType).toMatchObject([{ contractCount: 150, panelSize: 128 }]);
  const graph = await emptyGraph();
  for (const name of ['a.jsonl', 'b.jsonl']) await graph.ingest(join(leases, name), { contractType: 'lease' });
  expect(await graph.dump()).toEqual(atOnce);

  const outsider = atOnce.Contract.toSorted((a: any, b: any) => (a.fingerprint < b.fingerprint ? 1 : -1))[0].id;
  await remove(graph, outsider);
  expect((await graph.dump()).Sentence).toEqual(atOnce.Sentence.filter(({ contract }: any) => contract !== outsider));
});

test('a copy is listed, marked, and counts once', async () => {
  const graph = await emptyGraph();
  const COUNTS = `{ contractTypes { contractCount knee } rareClauses(first: 1000) { nodes { rarity } } events(first: 1000) { totalCount }
    causalChains(about: "closure of Port Selden") { confidence links { independentSources cause { mentionCount reportCount } } } }`;
  await graph.ingest(files);
  const before = await graph.ask(COUNTS);
  await graph.ingest(
    folderOf({ 'copy.txt': readFileSync(files[0], 'utf8').replaceAll('\n', '\r\n'), 'copy.jsonl': wire[2] }),
    { collection: 'room' },
  );
  expect(await graph.ask(COUNTS)).toEqual(before);
  const after = await graph.ask(
    '{ contracts { nodes { duplicateOf { id } } } rareClauses(collection: "room") { totalCount } }',
  );
  expect(after.contracts.nodes.filter(({ duplicateOf }: any) => duplicateOf)).toHaveLength(1);
  expect(after.rareClauses.totalCount).toBe(16);
});

test('a given type and collection outlive new content, and can be changed', async () => {
  const graph = await emptyGraph();
  const path = join(folderOf({ 'a.txt': lease(1) }), 'a.txt');
  const stored = async () =>
    await graph.ask('{ contracts { nodes { collection contractType { name } } } contractTypes { name } }');
  await graph.ingest(path, { contractType: 'Shop Lease', collection: 'one' });
  writeFileSync(path, lease(2));
  await graph.ingest(path);
  expect((await stored()).contracts.nodes).toEqual([{ collection: 'one', contractType: { name: 'shop-lease' } }]);
  expect((await graph.ingest(path, { collection: 'two' }))[0].outcome).toBe('moved');
  await graph.ingest(path, { contractType: 'unknown' });
  expect(await stored()).toEqual({
    contracts: { nodes: [{ collection: 'two', contractType: null }] },
    contractTypes: [],
  });
});

test('a contract left with no peer is scored as if it had never had one', async () => {
  const graph = await emptyGraph();
  const pair = folderOf({ 'a.txt': lease(1), 'b.txt': lease(2) });
  await graph.ingest(pair, { contractType: 'lease' });
  expect((await graph.ask('{ rareClauses { totalCount } }')).rareClauses.totalCount).toBe(4);
  await remove(graph, join(pair, 'b.txt'));
  expect(await graph.dump()).toEqual(await dumpOf([join(pair, 'a.txt')], { contractType: 'lease' }));
});

test('records that a refreshed file no longer has stay', async () => {
  const graph = await emptyGraph();
  const path = join(
    folderOf({ 'a.jsonl': jsonLines({ id: 1, text: 'First.' }, { id: 2, text: 'Second.' }) }),
    'a.jsonl',
  );
  await graph.ingest(path, { kind: 'REPORT' });
  writeFileSync(path, jsonLines({ id: 2, text: 'Second, corrected.' }));
  await graph.ingest(path);
  expect((await graph.ask('{ reports { nodes { source text } } }')).reports.nodes).toEqual([
    { source: `${path}#1`, text: 'First.' },
    { source: `${path}#2`, text: 'Second, corrected.' },
  ]);
  expect(await documentIds(graph.store, eq('source', `${path}#1`))).toEqual(
    await documentIds(graph.store, namedBy(`${path}#1`)),
  );
});
