import fc from 'fast-check';
import { create, deleteIds, deleteWhere, expectNode, upsert } from '../../graph/changes';
import { Conflict } from '../../graph/errors';
import {
  and,
  compare,
  contains,
  eq,
  isIn,
  leadsTo,
  not,
  or,
  present,
  reachedFrom,
  type Filter,
} from '../../graph/filter';
import { getOne } from '../../graph/lookup';
import { withLease } from '../../graph/withLease';
import { edgeOf } from '../../graph/model';
import { emptyGraph, type Graph } from '../support/graph';

let store: Graph['store'];
beforeAll(async () => ({ store } = await emptyGraph()));
beforeEach(() =>
  store.write((['Event', 'Mention', 'Party', 'Lease'] as const).map((label) => deleteWhere(label, and()))),
);

const ids = async (label: any, where?: Filter) =>
  (await store.find(label, { where, order: [['id', 'asc']] })).map(({ id }: any) => id);

test('values come back as they were written', async () => {
  const text = `'"\\ \0 ; DROP TABLE Party -- }) DETACH DELETE n // é 😀\r\n`;
  const party = {
    id: 'p',
    name: text,
    aliases: [text, ''],
    isPerson: false,
    incorporatedIn: null,
    key: '',
    corrections: [],
  };
  await store.write([
    create('Party', [party]),
    create('Vectors', [{ id: 'v', encoder: 'e', sentences: [3], data: Int8Array.of(0, -128, 127, 5).subarray(1) }]),
  ]);
  expect(await store.find('Party', { where: eq('name', text) })).toEqual([party]);
  expect([...(await getOne(store, 'Vectors', 'v'))!.data]).toEqual([-128, 127, 5]);
});

test('a batch is written whole or not at all', async () => {
  const party = { id: 'p', name: 'A', aliases: [] };
  await expect(store.write([upsert('Event', [{ id: 'e' }]), create('Party', [party, party])])).rejects.toHaveProperty(
    'code',
    expect.stringMatching(/constraint/i),
  );
  await expect(
    store.write([upsert('Event', [{ id: 'e' }]), expectNode('Event', 'e', present('label'))]),
  ).rejects.toThrow(Conflict);
  expect([await store.count('Event'), await store.count('Party')]).toEqual([0, 0]);
});

test('an upsert keeps what it does not name, and moves an edge', async () => {
  await store.write([
    upsert('Event', [{ id: 'a' }, { id: 'b' }]),
    upsert('Mention', [{ id: 'm', event: 'a', text: 'kept' }]),
  ]);
  await store.write([upsert('Mention', [{ id: 'm', event: 'b' }])]);
  expect(await ids('Event', reachedFrom('Mention', 'event', eq('text', 'kept')))).toEqual(['b']);
  expect(await ids('Mention', leadsTo('Mention', 'event', eq('id', 'a')))).toEqual([]);
});

test('a tally counts a node once in each group that its edges lead to, and sums what has a value', async () => {
  await store.write([
    upsert('Event', [
      { id: 'a', label: 'storm', mentionCount: 2 },
      { id: 'b', label: 'storm', mentionCount: null },
      { id: 'c', label: null, mentionCount: 5 },
    ]),
    upsert('Mention', [
      { id: 'm1', event: 'a', earliest: '2024-03-01' },
      { id: 'm2', event: 'a', earliest: '2024-03-09' },
      { id: 'm3', event: 'a', earliest: '2024-04' },
      { id: 'm4', event: 'b', earliest: '2024-03-02' },
    ]),
  ]);
  const tally = async (label, question) =>
    (await store.tally(label, question))
      .map(({ values, count, summed, total }) => [...values, count, summed, total].join())
      .sort();
  const edge = edgeOf('Mention', 'event');
  const month = { via: [{ op: 'from', edge, where: not(eq('id', 'm3')) }], keys: ['earliest'], length: 7 };
  expect(await tally('Event', { by: [{ keys: ['label'] }, month], sum: { keys: ['mentionCount'] } })).toEqual([
    ',,1,1,5',
    'storm,2024-03,2,1,2',
  ]);
  expect(await tally('Mention', { by: [{ via: [{ op: 'to', edge }], keys: ['id'] }] })).toEqual(['a,3,0,0', 'b,1,0,0']);
  expect(await tally('Event', { by: [], sum: { keys: ['mentionCount'] } })).toEqual(['3,2,7']);
  expect(await tally('Event', { by: [], where: eq('id', 'none') })).toEqual([]);
});

test('terms are found whole, and not after their node is deleted', async () => {
  await store.write([
    upsert(
      'Mention',
      ['coffe talk', 'talkback', 'café near'].map((terms, i) => ({ id: `m${i}`, terms })),
    ),
  ]);
  const found = async (...terms: string[]) => (await store.withAnyTerm('Mention', terms)).map(({ id }) => id).sort();
  expect(await found('talk', 'café', 'or')).toEqual(['m0', 'm2']);
  await store.write([deleteIds('Mention', ['m0'])]);
  expect(await found('talk', 'cafe')).toEqual([]);
});

test('a property that the model lacks never reaches a query', () =>
  expect(store.find('Party', { where: eq('name" OR 1=1 --', 'x') })).rejects.toThrow('Party has no property'));

test('any filter selects what the same test in JavaScript selects', async () => {
  const labels = [null, 'Ärger', 'a%b', 'b', ''];
  const rows = labels.flatMap((label, i) =>
    [null, 1, 2].map((reportCount, j) => ({ id: `e${i}${j}`, label, reportCount })),
  );
  await store.write([upsert('Event', rows as any)]);
  type Case = [Filter, (row: any) => boolean];
  const { tree } = fc.letrec<{ tree: Case }>((tie) => ({
    tree: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom<Case>(
        [eq('label', 'b'), (row) => row.label === 'b'],
        [contains('label', 'äR'), (row) => row.label === 'Ärger'],
        [contains('label', '%'), (row) => row.label === 'a%b'],
        [isIn('label', ['', 'b']), (row) => ['', 'b'].includes(row.label)],
        [isIn('label', []), () => false],
        [present('label'), (row) => row.label !== null],
        [compare('reportCount', '<', 2), (row) => row.reportCount === 1],
      ),
      tie('tree').map(([filter, test]): Case => [not(filter), (row) => !test(row)]),
      fc
        .array(tie('tree'), { maxLength: 3 })
        .map((all): Case => [and(...all.map(([f]) => f)), (row) => all.every(([, t]) => t(row))]),
      fc
        .array(tie('tree'), { maxLength: 3 })
        .map((all): Case => [or(...all.map(([f]) => f)), (row) => all.some(([, t]) => t(row))]),
    ),
  }));
  await fc.assert(
    fc.asyncProperty(tree, async ([filter, test]) =>
      expect(await ids('Event', filter)).toEqual(rows.filter(test).map(({ id }) => id)),
    ),
    { seed: 1, numRuns: 80 },
  );
});

test('a filter that is nested 60 deep is answered', async () => {
  await store.write([
    upsert(
      'Event',
      ['a', 'b', null].map((label, i) => ({ id: `e${i}`, label, reportCount: 1 })),
    ),
  ]);
  let filter = eq('label', 'a');
  for (let depth = 0; depth < 60; depth++) filter = not(and(filter, compare('reportCount', '<', 2 + depth)));
  expect([await ids('Event', filter), await ids('Event', not(filter))]).toEqual([['e0'], ['e1', 'e2']]);
});

test('a lease has one holder at a time', async () => {
  let [inside, most] = [0, 0];
  const hold = () =>
    withLease(store, 'test', async () => {
      most = Math.max(most, ++inside);
      await new Promise((resolve) => setTimeout(resolve, 20));
      inside--;
    });
  await Promise.all([hold(), hold(), hold(), hold()]);
  expect(most).toBe(1);
});

test('a holder whose lease ran out and was taken can no longer write', () =>
  withLease(store, 'test', async (stalled) => {
    await store.write([upsert('Lease', [{ id: 'test', expires: 0 }])]);
    await withLease(store, 'test', () =>
      expect(stalled.write([upsert('Event', [{ id: 'e' }])])).rejects.toThrow(Conflict),
    );
  }));
