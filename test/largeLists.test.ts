import { upsert } from '../graph/changes';
import { and, eq } from '../graph/filter';
import { rareClauses } from '../questions/rarity/rareClauses';
import { emptyGraph } from './support/graph';

test('among very many matches, the best are those with the rarer words, and a narrow filter still finds its own', async () => {
  const { store } = await emptyGraph();
  const many = (count: number, report: string, text: string) =>
    Array.from({ length: count }, (_, n) => ({ id: `${report}${n}`, report, text }));
  await store.write([
    upsert('Sentence', [
      ...many(20_500, 'usual', 'The goods are sold.'),
      ...many(21_000, 'commonest', 'The rent is due.'),
      ...many(1, 'both', 'The goods and rent go to escrow.'),
      ...many(1, 'rare', 'The code and the keys go to escrow.'),
    ]),
  ]);
  const words = ['rent', 'goods', 'escrow'];
  expect(await store.sentencesWith(words, and(), 2)).toEqual(['both0', 'rare0']);
  expect(await store.sentencesWith(words, eq('report', 'commonest'), 2)).toEqual(['commonest0', 'commonest1']);
});

test('a rare list of very many chosen contracts has theirs alone', async () => {
  const { store } = await emptyGraph();
  const all = Array.from({ length: 240 }, (_, n) => n);
  await store.write([
    upsert(
      'Contract',
      all.map((n) => ({ id: `c${n}`, collection: n % 2 ? 'odd' : 'even' })),
    ),
    upsert(
      'Clause',
      all.map((n) => ({
        id: `k${n}`,
        contract: `c${n}`,
        rarity: n / 240,
        repeatOf: { 238: 'c0', 236: 'c1' }[n] ?? null,
      })),
    ),
  ]);
  const { nodes, count } = await rareClauses(store, { collection: 'even', first: 2 });
  expect([nodes.map(({ id }) => id), await count()]).toEqual([['k236', 'k234'], 119]);
});
