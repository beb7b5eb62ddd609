import { upsert } from '../graph/changes';
import { emptyGraph } from './support/graph';

/** A graph in which each report states one link. */
async function graphOf(links: [string, string][]) {
  const graph = await emptyGraph();
  const events = [...new Set(links.flat())];
  await graph.store.write([
    upsert(
      'Report',
      links.map((_, i) => ({ id: `r${i}`, fingerprint: `r${i}` })),
    ),
    upsert(
      'Event',
      events.map((label) => ({ id: `${label}-e0`, label })),
    ),
    upsert('Mention', [
      ...events.map((label) => ({ id: `${label}-m0`, event: `${label}-e0` })),
      ...links.flatMap((ends, i) => ends.map((label, end) => ({ id: `r${i}-m${end}`, event: `${label}-e0` }))),
    ]),
    upsert(
      'CausalRelation',
      links.map((_, i) => ({
        id: `r${i}-r0`,
        report: `r${i}`,
        cause: `r${i}-m0`,
        effect: `r${i}-m1`,
        confidence: 0.5,
      })),
    ),
  ]);
  return async (from: string, options = '') =>
    (
      await graph.ask(
        `{ causalChains(event: "${from}", ${options}) { confidence links { cause { label } effect { label } independentSources } } }`,
      )
    ).causalChains.map((chain: any) => ({
      ...chain,
      path: chain.links[0].cause.label + chain.links.map(({ effect }: any) => effect.label).join(''),
    }));
}

test('a chain never returns to an event, and a part of a chain is not listed after it', async () => {
  const chains = await graphOf([
    ['a', 'a'],
    ['a', 'b'],
    ['b', 'c'],
    ['c', 'a'],
  ]);
  expect(await chains('a-e0', 'maxLinks: 8')).toMatchObject([{ path: 'abc', confidence: 0.25 }]);
  expect(await chains('a-e0', 'direction: CAUSES')).toMatchObject([{ path: 'bca' }]);
});

test('a link with more sources is surer and comes first', async () => {
  const chains = await graphOf([
    ['a', 'b'],
    ['a', 'c'],
    ['a', 'c'],
  ]);
  expect(await chains('a-e0')).toMatchObject([
    { path: 'ac', confidence: 0.75, links: [{ independentSources: 2 }] },
    { path: 'ab', confidence: 0.5 },
  ]);
});

test("any member's id finds an event", async () => {
  const chains = await graphOf([['a', 'b']]);
  expect(await chains('r0-e0')).toMatchObject([{ path: 'ab' }]);
  expect(await chains('nothing')).toEqual([]);
});

test('a graph in which everything causes everything still has an answer', async () => {
  const names = Array.from({ length: 40 }, (_, i) => `n${i}`);
  const chains = await graphOf(names.flatMap((a) => names.map((b): [string, string] => [a, b])));
  expect(await chains('n0-e0', 'maxLinks: 8')).toHaveLength(20);
});
