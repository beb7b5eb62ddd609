import { rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { removeDocuments } from '../../ingest/remove';
import { agreement, employment } from '../support/contracts';
import { emptyGraph, folderOf, models, type Graph } from '../support/graph';

const BUYER = 'Vane Toys PLC';
const selling = (seller: string) => agreement(seller, BUYER);

async function graphOf(files: Record<string, string>) {
  const [graph, folder] = [await emptyGraph(), folderOf(files)];
  const ids = Object.fromEntries(
    (await graph.ingest(folder, { contractType: 'supply' })).map(({ source, id }) => [basename(source), id]),
  );
  return { graph, folder, ids };
}
async function partiesLike(graph: Graph, part: string) {
  const { parties } = await graph.ask(
    'query ($part: String) { parties(name: { contains: $part }) { nodes { id name aliases corrections { kind } contracts { nodes { source } } } } }',
    { part },
  );
  return parties.nodes
    .map((party: any) => ({
      ...party,
      files: party.contracts.nodes.map(({ source }: any) => basename(source)).join(''),
    }))
    .sort((a: any, b: any) => a.files.localeCompare(b.files));
}
const groups = async (graph: Graph, part: string) => (await partiesLike(graph, part)).map(({ files }: any) => files);

test('spellings of a company merge, and a subsidiary or a namesake does not', async () => {
  const { graph } = await graphOf({
    a: selling('Pell & Orrel Corporation, a Delaware corporation'),
    b: selling('PELL AND ORREL CORP.'),
    c: selling('The Pell & Orrel, Corp'),
    d: selling('Pell & Orrel Europe Corporation'),
    e: selling('Pell & Orrel, L.L.C., a Texas limited liability company'),
    f: selling('Pell & Orrel LLC, a limited liability company organized under the laws of the State of Oregon'),
  });
  const parties = await partiesLike(graph, 'pell');
  expect(parties.map(({ files }: any) => files)).toEqual(['abc', 'd', 'e', 'f']);
  expect(parties[0]).toMatchObject({
    name: 'Pell & Orrel Corporation',
    aliases: ['The Pell & Orrel, Corp', 'PELL AND ORREL CORP.'],
  });
  const { contracts } = await graph.ask(
    '{ contracts(where: { party: { eq: "PELL AND ORREL CORP." } }) { totalCount } }',
  );
  expect(contracts.totalCount).toBe(3);
});

test('a name without a legal form joins the only company that it could be, whatever the order of ingest', async () => {
  const { graph, folder, ids } = await graphOf({
    a: selling('Orrel Kite Works'),
    b: selling('Orrel Kite Works, Inc.'),
  });
  expect(await groups(graph, 'orrel')).toEqual(['ab']);
  const before = await graph.dump();
  writeFileSync(join(folder, 'c'), selling('Orrel Kite Works GmbH'));
  const added = (await graph.ingest(folder, { contractType: 'supply' })).find(
    ({ id }) => !Object.values(ids).includes(id),
  );
  expect(await groups(graph, 'orrel')).toEqual(['a', 'b', 'c']);
  await removeDocuments(graph.store, models, [added.id]);
  expect(await graph.dump()).toEqual(before);
});

test('people with one name are one only if they share a counterparty', async () => {
  const { graph } = await graphOf({
    a: employment(BUYER, 'Dana R. Whitlock'),
    b: employment(BUYER, 'Dana Whitlock'),
    c: employment(BUYER, 'David Whitlock'),
    d: employment('Orrel Kites Ltd', 'Dana Whitlock'),
  });
  expect(await groups(graph, 'whitlock')).toEqual(['ab', 'c', 'd']);
});

test('a merge holds for later contracts and new content, and can be undone', async () => {
  const { graph, folder, ids } = await graphOf({ a: selling('Orrel Kites Ltd'), b: selling('Orrel Aviation Ltd') });
  const [first, second] = await partiesLike(graph, 'orrel');
  const { mergeParties } = await graph.ask(
    'mutation ($ids: [ID!]!) { mergeParties(ids: $ids, name: "Orrel") { id values parties { id name } } }',
    { ids: [second.id, first.id] },
  );
  expect(mergeParties).toMatchObject({ values: ['Orrel'], parties: [{ id: second.id, name: 'Orrel' }] });

  writeFileSync(join(folder, 'b'), `${selling('Orrel Aviation Ltd')}\n2. The Customer shall pay on delivery.\n`);
  writeFileSync(join(folder, 'c'), selling('ORREL KITES LIMITED'));
  await graph.ingest(folder);
  expect(await partiesLike(graph, 'orrel')).toMatchObject([
    { id: second.id, files: 'abc', corrections: [{ kind: 'MERGE' }] },
  ]);
  rmSync(join(folder, 'a'));
  await removeDocuments(graph.store, models, [ids.a]);
  expect(await groups(graph, 'orrel')).toEqual(['bc']);

  await graph.ask('mutation ($id: ID!) { undoCorrection(id: $id) { kind } }', { id: mergeParties.id });
  expect(await groups(graph, 'orrel')).toEqual(['b', 'c']);
});

test('a split holds through new content, and can be undone', async () => {
  const { graph, folder, ids } = await graphOf({
    a: selling('Orrel Ltd'),
    b: selling('Orrel Limited'),
    c: selling('ORREL LTD.'),
  });
  const [party] = await partiesLike(graph, 'orrel');
  const SPLIT =
    'mutation ($id: ID!, $contracts: [ID!]!) { splitParty(id: $id, contracts: $contracts) { id parties { id } } }';
  expect(await graph.errorOf(SPLIT, { id: party.id, contracts: Object.values(ids) })).toBe(
    "Give some of the party's contracts, and leave it at least one.",
  );
  expect(await graph.errorOf(SPLIT, { id: party.id, contracts: ['x'] })).toBe(
    '"x" is not the id of one of this party\'s contracts.',
  );
  expect(await graph.errorOf(SPLIT, { id: 'x', contracts: [ids.a] })).toBe('No party has the id "x".');

  const { splitParty } = await graph.ask(SPLIT, { id: party.id, contracts: [ids.b] });
  expect(splitParty.parties).toHaveLength(2);
  writeFileSync(join(folder, 'b'), `Draft 2\n\n${selling('Orrel Limited')}`);
  await graph.ingest(folder);
  expect(await partiesLike(graph, 'orrel')).toMatchObject([{ id: party.id, files: 'ac' }, { files: 'b' }]);
  await graph.ask('mutation ($id: ID!) { undoCorrection(id: $id) { id } }', { id: splitParty.id });
  expect(await partiesLike(graph, 'orrel')).toEqual([party]);
});
