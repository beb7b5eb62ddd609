import { join } from 'node:path';
import { removeDocuments } from '../../ingest/remove';
import { exampleFiles, lease } from '../support/contracts';
import { forEmployee, FRESH, staffContract, TWIST } from '../support/drafts';
import { emptyGraph, folderOf, models, type Graph } from '../support/graph';

const PEERS = exampleFiles('contracts').filter((file) => !file.includes('kelderby'));
const NAMES = ['Ada Quill', 'Bram Tolliver', 'Cora Venn', 'Dov Arkwright'];

let graph: Graph;
const add = async (text: string, given = {}) =>
  (await graph.ingest(folderOf({ 'own.txt': text }), given))[0].id as string;
const contract = async (id: string, fields: string) =>
  (await graph.ask(`{ document(id: "${id}") { ... on Contract { ${fields} } } }`)).document;
const sentence = async (id: string, words: string, fields: string) =>
  (await contract(id, `sentences { text ${fields} }`)).sentences.find(({ text }: any) => text.includes(words));
const rarest = async (scope: string, first: number) =>
  (
    await graph.ask(`{ rareClauses(${scope}, first: ${first}) { nodes { rarestSentence { text } } } }`)
  ).rareClauses.nodes.map(({ rarestSentence }: any) => rarestSentence.text.replace(/^5\.\d /, ''));

describe('with no peers', () => {
  beforeEach(async () => (graph = await emptyGraph()));

  test('the shipped model puts a startling term first, and neither fresh words nor a description near it', async () => {
    const description =
      'The Company is a maker of corrugated boxes, foam inserts and pallet wrap, with plants in Joliet and Peoria.';
    const id = await add(staffContract(FRESH, TWIST, description));
    expect(await rarest('contractType: "employment"', 1)).toEqual([TWIST]);
    expect(await sentence(id, TWIST, 'kind')).toMatchObject({ kind: 'RARE' });
    for (const words of [FRESH, description]) expect((await sentence(id, words, 'rarity')).rarity).toBeLessThan(0.3);
    expect((await contract(id, 'basis { peerCount shippedShare isThin description }')).basis).toEqual({
      peerCount: 0,
      shippedShare: 1,
      isThin: false,
      description:
        'It has no peers in the database, so it is scored by the shipped model of public employment contracts.',
    });
  });

  test('of two variants of one term, only one stays high', async () => {
    const id = await add(staffContract(TWIST, TWIST.replace('on any day', 'on any one working day')));
    const { sentences } = await contract(id, 'sentences { text rarity explanation { reasons } }');
    const [low, high] = sentences
      .filter(({ text }: any) => /illness/.test(text))
      .sort((a: any, b: any) => a.rarity - b.rarity);
    expect(low.rarity).toBeLessThan(high.rarity / 3);
    expect(low.explanation.reasons).toContain('VARIANT');
  });

  test('a type that the shipped model does not know is said to have a thin basis', async () => {
    const id = await add(lease(1), { contractType: 'lease' });
    expect((await contract(id, 'basis { isThin description }')).basis).toEqual({
      isThin: true,
      description: expect.stringContaining('too thin'),
    });
  });

  test('a contract of unknown type is scored against all types, follows them as they come, and says so', async () => {
    const folder = folderOf({ 'own.txt': staffContract(TWIST) });
    const [{ id }] = await graph.ingest(folder, { contractType: 'unknown' });
    await graph.ingest([PEERS[0], join(folderOf({ 'a.txt': lease(1) }), 'a.txt')], { kind: 'CONTRACT' });
    expect((await contract(id, 'basis { contractType peerCount description }')).basis).toEqual({
      contractType: null,
      peerCount: 2,
      description: expect.stringMatching(/^Its type is unknown, so contracts of all types count\./),
    });
    const { likelihood, explanation } = await sentence(id, TWIST, 'likelihood explanation { likelihood }');
    expect(likelihood).toBeCloseTo(explanation.likelihood, 6);
  });

  test('the shipped statistics show a dropped "not", a short period and swapped parties, and pass the usual forms', async () => {
    const clauses = (not: string, days: string, [a, b]: string[]) => [
      `The invalidity or unenforceability of any provision of this Agreement shall ${not}affect the validity or enforceability of any other provision.`,
      `The Employee has ${days} days to consider this Agreement before signing it.`,
      `The ${a} may withhold from any amounts payable to the ${b} under this Agreement all federal, state and local taxes.`,
    ];
    const fields = 'deviations { kind usual basis span { text } }';
    const usual = await add(staffContract(...clauses('not ', 'twenty-one (21)', ['Company', 'Employee'])));
    expect((await contract(usual, fields)).deviations).toEqual([]);
    await removeDocuments(graph.store, models, [usual]);

    const flipped = await add(staffContract(...clauses('', 'two (2)', ['Employee', 'Company'])));
    expect((await contract(flipped, fields)).deviations).toEqual(
      expect.arrayContaining([
        { kind: 'negation', span: { text: 'shall affect' }, usual: 'shall not affect', basis: 'SHIPPED' },
        { kind: 'number', span: { text: 'two (2) days' }, usual: '21 days', basis: 'SHIPPED' },
        { kind: 'party', span: { text: 'Employee' }, usual: 'the employer', basis: 'SHIPPED' },
      ]),
    );
  });

  test('a change to a form is a deviation from its near-duplicates, for as long as they are there', async () => {
    const form = (days: string) =>
      staffContract(
        `The Employee will return his locker key and forklift badge within ${days} days of leaving the plant.`,
      );
    const others = [await add(forEmployee(NAMES[0], form('ten'))), await add(forEmployee(NAMES[1], form('ten')))];
    const id = await add(form('twelve'));
    const found = async () =>
      (await sentence(id, 'locker', 'deviations { usual basis summary spread { value contractCount } }')).deviations;
    expect(await found()).toEqual([
      {
        usual: '10 days',
        basis: 'SAME_FORM',
        summary: 'Of 2 contracts on the same form, 2 have “10 days”.',
        spread: [{ value: '10 days', contractCount: 2 }],
      },
    ]);
    await removeDocuments(graph.store, models, others);
    expect(await found()).toEqual([]);
  });
});

describe('among peers', () => {
  let id: string;
  beforeAll(async () => {
    graph = await emptyGraph();
    await graph.ingest(PEERS.slice(0, 10), { collection: 'theirs' });
    await graph.ingest(PEERS.slice(10), { collection: 'ours' });
    id = await add(
      staffContract(TWIST).replace(/5\.3 Governing Law.*/, '5.3 Headings. Headings are for convenience only.'),
    );
  });

  test('an explanation has the stored score, its basis and how many say the like', async () => {
    const { sentences } = await contract(
      id,
      'sentences { text rarity explanation { rarity alikeCount summary basis { description } } }',
    );
    for (const { rarity, explanation } of sentences) expect(explanation?.rarity ?? -1).toBeCloseTo(rarity ?? -1, 6);
    const of = (words: string) => sentences.find(({ text }: any) => text.includes(words)).explanation;
    expect(of('is the entire agreement').alikeCount).toBeGreaterThan(8);
    expect(of(TWIST)).toMatchObject({
      summary: expect.stringMatching(
        /^[012] of 13 employment contracts says? something like this\. The term reads as a startling one\./,
      ),
      basis: {
        description:
          'Compared with 13 other employment contracts, and for 19% of each score with the shipped model of public employment contracts.',
      },
    });
  });

  test("the usual wording is a peer's, and its differences spell out both sentences", async () => {
    const { text, explanation, nearestPeers } = await sentence(
      id,
      'Each notice must',
      'explanation { usual { text sentence { document { id } } differences { text side } } } nearestPeers { score sentence { text document { id } } }',
    );
    const { usual } = explanation;
    const joined = (but: string) =>
      usual.differences.flatMap((each: any) => (each.side === but ? [] : each.text)).join('');
    const squeezed = (words: string) => words.toLowerCase().replace(/\s/g, '');
    expect([joined('USUAL'), joined('HERE')].map(squeezed)).toEqual([text, usual.text].map(squeezed));
    expect(usual.text).toMatch(/notice/i);
    const sources = [usual, ...nearestPeers].map(({ sentence }: any) => sentence.document.id);
    expect(sources).not.toContain(id);
    expect(new Set(sources.slice(1)).size).toBe(3);
    expect(nearestPeers[0].score).toBeGreaterThanOrEqual(nearestPeers[2].score);
  });

  test('a filter narrows the peers, and too few are called thin', async () => {
    const ours = '(peers: { collection: { eq: "ours" } })';
    const { basis, peers } = await contract(
      id,
      `basis${ours} { peerCount shippedShare isThin } peers${ours} { collection }`,
    );
    expect(basis).toEqual({ peerCount: 3, shippedShare: 0, isThin: true });
    expect(peers).toEqual(Array(3).fill({ collection: 'ours' }));
    const { explanation } = await sentence(id, 'is the entire agreement', `explanation${ours} { summary }`);
    expect(explanation.summary).toMatch(/^[23] of 3 employment contracts/);
    expect(
      (await contract(id, 'basis(peers: { collection: { eq: "none" } }) { description }')).basis.description,
    ).toMatch(/^No other contract passes the filter, so it is scored by the shipped model/);
  });

  test('a topic that the peers have is missing, with their share and an example', async () => {
    const { missingClauses } = await contract(id, 'missingClauses { topic peerShare peerCount example { text } }');
    expect(missingClauses).toEqual([
      { topic: 'Governing law', peerShare: 1, peerCount: 13, example: { text: expect.stringMatching(/law/) } },
    ]);
  });

  test('near-duplicates count once, as peers and in the list', async () => {
    const before = await sentence(id, TWIST, 'rarity');
    for (const name of NAMES) await add(forEmployee(name, staffContract(TWIST)), { collection: name });
    expect(await sentence(id, TWIST, 'rarity')).toEqual(before);
    expect((await rarest('contractType: "employment"', 30)).filter((text: string) => text === TWIST)).toHaveLength(1);
    for (const name of NAMES) expect(await rarest(`collection: "${name}"`, 1)).toEqual([TWIST]);
    const { contracts } = await graph.ask(
      '{ contracts(collection: "ours", first: 1) { nodes { basis { peerCount availableCount } } } }',
    );
    expect(contracts.nodes[0].basis).toEqual({ peerCount: 13, availableCount: 17 });
  });
});
