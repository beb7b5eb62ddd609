import { kneeOf } from '../corpus/rarity/knee';
import { cosine, countOf, vectorAt } from '../inference/vectors';
import { analysed } from './support/contractModels';
import { lease } from './support/contracts';
import { emptyGraph, folderOf } from './support/graph';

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
