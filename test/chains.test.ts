import fc from 'fast-check';
import { cluster } from '../corpus/events/cluster';
import { upsert } from '../graph/changes';
import { emptyGraph } from './support/graph';

type Stated = [cause: string, effect: string, more?: { kind?: string; stance?: string; publishedOn?: string }];

/** A graph in which each report states one link, and every join is sure. */
async function graphOf(links: Stated[], dates: Record<string, [string | null, string | null]> = {}) {
  const graph = await emptyGraph();
  const events = [...new Set(links.flatMap(([cause, effect]) => [cause, effect]))];
  const mention = (id: string, label: string) => ({
    id,
    event: `${label}-e0`,
    text: label,
    row: 0,
    matches: [],
    chances: [],
  });
  await graph.store.write([
    upsert(
      'Report',
      links.map(([, , more], i) => ({ id: `r${i}`, fingerprint: `r${i}`, publishedOn: more?.publishedOn ?? null })),
    ),
    upsert(
      'Event',
      events.map((label) => {
        const [earliest, latest] = dates[label] ?? [null, null];
        return { id: `${label}-e0`, label, happened: true, earliest, latest, corrections: ['merged by a user'] };
      }),
    ),
    upsert('Mention', [
      ...events.map((label) => mention(`${label}-m0`, label)),
      ...links.flatMap(([cause, effect], i) => [mention(`r${i}-m0`, cause), mention(`r${i}-m1`, effect)]),
    ]),
    upsert(
      'CausalRelation',
      links.map(([, , { kind = 'CAUSE', stance = 'STATED' } = {}], i): any => ({
        ...{ id: `r${i}-r0`, report: `r${i}`, cause: `r${i}-m0`, effect: `r${i}-m1` },
        ...{ confidence: 0.5, kind, stance },
      })),
    ),
  ]);
  const ask = async (call: string) =>
    (
      await graph.ask(`{ found: ${call} { confidence joins { asEffect { text } asCause { text } }
        links { cause { label } effect { label } independentSources } } }`)
    ).found.map((chain: any) => ({
      ...chain,
      path: chain.links[0].cause.label + chain.links.map(({ effect }: any) => effect.label).join(''),
    }));
  const chains = (from: string, options = '') => ask(`causalChains(event: "${from}", ${options})`);
  const pathsOf = (found: any[]) => found.map(({ path }) => path);
  return {
    chains,
    from: async (event: string, options = '') => pathsOf(await chains(`${event}-e0`, options)),
    between: async (from: string, to: string, options = '') =>
      pathsOf(await ask(`causalPaths(from: "${from}-e0", to: "${to}-e0", ${options})`)),
  };
}

const linksOf = (pairs: string) => pairs.split(' ').map((pair): Stated => [pair[0], pair[1]]);

test('a chain never returns to an event, and a part of a chain is not listed after it', async () => {
  const { chains, from } = await graphOf(linksOf('aa ab bc ca'));
  expect(await chains('a-e0', 'maxLinks: 8')).toMatchObject([
    { path: 'abc', confidence: 0.25, joins: [{ asEffect: { text: 'b' }, asCause: { text: 'b' } }] },
  ]);
  expect(await from('a', 'direction: CAUSES')).toEqual(['bca']);
});

test('a link with more sources is surer and comes first, and links can be filtered', async () => {
  const { chains, from } = await graphOf([['a', 'b', { publishedOn: '2024-05-01' }], ...linksOf('ac ac')]);
  expect(await chains('a-e0')).toMatchObject([
    { path: 'ac', confidence: 0.75, links: [{ independentSources: 2 }] },
    { path: 'ab', confidence: 0.5 },
  ]);
  expect(await from('a', 'where: { minSources: 2 }')).toEqual(['ac']);
  expect(await from('a', 'where: { minConfidence: 0.6 }')).toEqual(['ac']);
  expect(await from('a', 'where: { reports: { publishedOn: { gte: "2024" } } }')).toEqual(['ab']);
});

test("any member's id finds an event", async () => {
  const { chains } = await graphOf(linksOf('ab'));
  expect(await chains('r0-e0')).toMatchObject([{ path: 'ab' }]);
  expect(await chains('nothing')).toEqual([]);
});

test.each([
  { stance: 'HEDGED' },
  { stance: 'DENIED' },
  { kind: 'PREVENTION' },
  { kind: 'CONDITION', stance: 'HEDGED' },
])('a link that is %j is left out unless asked for, and nothing follows it', async (manner) => {
  const { from, between } = await graphOf([
    ['a', 'b'],
    ['b', 'c', manner],
    ['c', 'd'],
  ]);
  const all = 'where: { kinds: [CAUSE, PREVENTION, CONDITION], stances: [STATED, HEDGED, DENIED] }';
  expect([await from('a'), await from('a', all), await from('d', `direction: CAUSES, ${all}`)]).toEqual([
    ['ab'],
    ['abc'],
    ['cd'],
  ]);
  expect(await between('a', 'd', all)).toEqual([]);
});

test('a goal may open a chain, and nothing leads to it', async () => {
  const { from } = await graphOf([
    ['a', 'b'],
    ['b', 'c', { kind: 'PURPOSE' }],
    ['c', 'd'],
  ]);
  const where = 'where: { kinds: [CAUSE, PURPOSE] }';
  expect([await from('a', where), await from('d', `direction: CAUSES, ${where}`)]).toEqual([['ab'], ['bcd']]);
});

test("no effect comes before an earlier cause, and a report's date is only an upper bound", async () => {
  const { from } = await graphOf(linksOf('ab bc bd ae'), {
    a: ['2024-03-10', '2024-03-10'],
    b: [null, '2024-06-01'],
    c: [null, '2024-03-09'],
    d: ['2024-03', '2024-03'],
    e: ['2023', '2023'],
  });
  expect(await from('a')).toEqual(['abd']);
  expect(await from('c', 'direction: CAUSES')).toEqual(['bc']);
});

test('paths between two events come shortest first, within maxLinks', async () => {
  const { between } = await graphOf(linksOf('ab bc cd de af fe ax'));
  expect(await between('a', 'e')).toEqual(['afe', 'abcde']);
  expect([
    await between('a', 'e', 'maxLinks: 3'),
    await between('a', 'b', 'maxLinks: 1'),
    await between('e', 'a'),
  ]).toEqual([['afe'], ['ab'], []]);
});

test('another story comes before a third ending of the first', async () => {
  const { from } = await graphOf(linksOf('ab ab ab bc bd be bf ax xy'));
  expect(await from('a', 'first: 3')).toContain('axy');
});

test('a graph in which everything causes everything still has an answer', async () => {
  const names = Array.from({ length: 40 }, (_, i) => `n${i}`);
  const { from, between } = await graphOf(names.flatMap((a) => names.map((b): Stated => [a, b])));
  expect(await from('n0', 'maxLinks: 8')).toHaveLength(20);
  expect((await between('n0', 'n1', 'maxLinks: 8'))[0]).toBe('n0n1');
});

describe('grouping', () => {
  const mentionsOf = (ids: string, pairs: [string, number][], more: Record<string, object> = {}): any[] =>
    [...ids].map((id) => {
      const own = pairs.filter(([pair]) => pair.includes(id));
      const matches = own.map(([pair]) => pair.replace(id, ''));
      return {
        id,
        trend: null,
        earliest: null,
        latest: null,
        places: [],
        firm: null,
        newsOn: null,
        matches,
        chances: own.map(([, chance]) => chance),
        ...more[id],
      };
    });
  const grouped = (mentions: any[]) =>
    cluster(mentions)
      .map((members) => members.map(({ id }) => id).join(''))
      .sort();

  test('one stray match does not pull a mention into a large group', () => {
    const sure = 'ab ac ad bc bd cd'.split(' ').map((pair): [string, number] => [pair, 90]);
    expect(grouped(mentionsOf('abcde', [...sure, ['de', 60]]))).toEqual(['abcd', 'e']);
  });

  test.each([
    [{ trend: 'RISE' }, { trend: 'FALL' }],
    [{ places: ['japan', 'peru'] }, { places: ['taiwan', 'peru'] }],
    [{ firm: 'vane' }, { firm: 'orrel' }],
    [{ newsOn: '2024-03-01' }, { newsOn: '2024-03-04' }],
    [
      { earliest: '2024-03-01', latest: '2024-03-01' },
      { earliest: '2024-04', latest: '2024-04' },
    ],
  ])('a mention that matches both does not join %j to %j', (a, c) => {
    expect(
      grouped(
        mentionsOf(
          'abc',
          [
            ['ab', 99],
            ['bc', 95],
          ],
          { a, c },
        ),
      ),
    ).toEqual(['ab', 'c']);
  });

  test('the groups do not depend on the order of the mentions', () => {
    const pairs = [...'abcdef'].flatMap((a, i, all) => all.slice(i + 1).map((b) => a + b));
    const chances = fc.array(fc.constantFrom(0, 0, 30, 60, 60, 90), {
      minLength: pairs.length,
      maxLength: pairs.length,
    });
    fc.assert(
      fc.property(chances, (all) => {
        const matches = pairs.map((pair, i): [string, number] => [pair, all[i]]).filter(([, chance]) => chance > 0);
        expect(grouped(mentionsOf('fedcba', matches.toReversed()))).toEqual(grouped(mentionsOf('abcdef', matches)));
      }),
      { seed: 7 },
    );
  });
});
