import { cluster } from '../corpus/events/cluster';
import { sameEvent } from '../corpus/events/sameEvent';
import { capitalisedTerms, traitsOf } from '../corpus/events/traits';
import { kneeOf } from '../corpus/rarity/knee';
import { cosine, countOf, vectorAt } from '../inference/vectors';
import { analysed } from './support/contractModels';
import { lease } from './support/contracts';
import { emptyGraph, folderOf, models } from './support/graph';

test('the knee is where the low tail meets the bulk', () => {
  expect(kneeOf([0.8, 0.1, 0.82, 0.4, 0.78, 0.84, 0.86, 0.88, 0.9])).toBe(0.78);
  expect([kneeOf([]), kneeOf([0.5]), kneeOf([0.1, 0.2, 0.3, 0.4])]).toEqual([null, null, null]);
});

test('likelihood is the mean, over the other contracts, of the best cosine in each', async () => {
  const texts = [
    lease(1, 'The Tenant shall feed the swans daily.'),
    lease(2, 'The Landlord shall insure the building against fire, flood and storm at its own cost.'),
    lease(3, 'No pets are allowed in the shop, and no goods may be left on the pavement outside it.'),
  ];
  const graph = await emptyGraph();
  await graph.ingest(folderOf({ 'a.txt': texts[0], 'b.txt': texts[1], 'c.txt': texts[2] }), { contractType: 'lease' });
  const [own, ...peers] = await Promise.all(
    texts.map(async (text) => {
      const [{ data }] = (await analysed(text)).Vectors!;
      return Array.from({ length: countOf(data) }, (_, i) => vectorAt(data, i));
    }),
  );
  const expected = own.map(
    (vector) => peers.reduce((sum, peer) => sum + Math.max(...peer.map((other) => cosine(vector, other))), 0) / 2,
  );
  const { contracts } = await graph.ask('{ contracts(first: 1) { nodes { sentences { likelihood } } } }');
  expect(contracts.nodes[0].sentences.flatMap(({ likelihood }: any) => likelihood ?? [])).toEqual(
    expected.map((value) => expect.closeTo(value, 4)),
  );
});

test.each([
  ['the closure of Port Selden', "Port Selden's closure", 3, true],
  ['the closure of Port Selden', 'the closure of Port Selden', 31, false],
  ['the closure of Port Selden', 'the closure of Port Amblin', 0, false],
  ['Corvath house prices rose', 'Corvath house prices fell', 0, false],
  ['the Norhaven smelter will restart', 'the Norhaven smelter will not restart', 0, false],
  ['Marlbeck laid off 200 workers', 'Marlbeck laid off 900 workers', 0, false],
  ['the closure of Port Selden on Monday', 'the closure of Port Selden on Friday', 4, false],
  ['the closure of Port Selden on Monday', 'the closure of Port Selden in Essenby', 4, true],
  [
    'the layoffs at the Marlbeck chocolate factory',
    'the halt in production at the Marlbeck chocolate factory',
    0,
    false,
  ],
  ['the move', 'the move', 0, false],
  ['higher operating costs', 'higher operating costs', 0, false],
])('in reports on different subjects, "%s" and "%s", %i days apart: %s', async (a, b, days, expected) => {
  const vectors = await models.embed([a, b, 'Chocolate maker in trouble', 'Tram timetable changes']);
  const [x, y] = [a, b].map((phrase, i) => ({
    traits: traitsOf(phrase),
    vector: vectorAt(vectors, i),
    topic: vectorAt(vectors, 2 + i),
    day: i * days,
    origin: `${i}`,
  }));
  expect([sameEvent(x, y), sameEvent(y, x)]).toEqual([expected, expected]);
});

test('one stray match does not pull a mention into a large group', () => {
  const group = ['a', 'b', 'c', 'd'].map((id, _, all) => ({ id, matches: all.filter((other) => other !== id) }));
  expect(
    cluster([{ id: 'e', matches: ['d'] }, ...group]).map((members) => members.map(({ id }) => id).join('')),
  ).toEqual(['abcd', 'e']);
});

test("a pronoun's actor, and a name left out of a phrase, are taken from the sentence", async () => {
  const same = async (...sides: [phrase: string, sentence: string][]) => {
    const vectors = await models.embed([
      ...sides.map(([phrase]) => phrase),
      'Chocolate maker in trouble',
      'Tram timetable changes',
    ]);
    const [x, y] = sides.map(([phrase, sentence], i) => ({
      traits: traitsOf(phrase, capitalisedTerms(sentence)),
      vector: vectorAt(vectors, i),
      topic: vectorAt(vectors, 2 + i),
      day: 0,
      origin: `${i}`,
    }));
    return sameEvent(x, y);
  };
  const filed = 'it filed a claim with the Harbour Court';
  expect(await same([filed, `Vane Toys said ${filed}.`], [filed, `Orrel Kites said ${filed}.`])).toBe(false);
  expect(await same([filed, `Vane Toys said ${filed}.`], [filed, `On Monday, Vane Toys said ${filed}.`])).toBe(true);
  expect(
    await same(
      ['the halt in production at the Orrel factory', ''],
      ['a halt in production at the factory', 'A fire at Orrel forced a halt.'],
    ),
  ).toBe(true);
});
