import fc from 'fast-check';
import { bestSpanPair } from '../../inference/pointers';
import { concatenate, cosine, quantise } from '../../inference/vectors';
import { WordPieces } from '../../inference/WordPieces';
import { ModelPool } from '../../ingest/ModelPool';
import { models } from '../support/graph';
import recording from './recording.json';

let pieces: WordPieces;
beforeAll(async () => (pieces = new WordPieces(await models.encoderFolder())));

test.each(recording)(
  'tokens, offsets and vector agree with the Python reference for $text',
  async ({ text, ids, starts, vector }) => {
    const [window] = pieces.windows(text, 256);
    expect(window.ids).toEqual(ids);
    expect(window.words.map(({ start }) => start)).toEqual(window.firstTokens.map((token) => starts[token]));
    expect(cosine(await models.embed([text]), quantise(Float32Array.from(vector)))).toBeGreaterThan(0.98);
  },
);

test("a document's [SEP] is not the special token", () => {
  expect(pieces.windows('a [SEP] b', 256)[0].ids.indexOf(102)).toBe(6);
});

test('windows fit, and leave out no word', () => {
  const text = fc.string({
    unit: fc.constantFrom('pay ', 'unaffordability ', ', ', '東京', 'x'),
    maxLength: 900,
    size: 'max',
  });
  fc.assert(
    fc.property(text, (each) => {
      const windows = pieces.windows(each, 128);
      expect(windows.flatMap(({ words }) => words)).toEqual(pieces.encode(each));
      for (const { ids } of windows) expect(ids.length).toBeLessThanOrEqual(128);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('matrix products give the cosines of a plain loop, across tiles', async () => {
  const vectors = fc.sample(fc.int8Array({ minLength: 384, maxLength: 384, min: -127 }), {
    seed: 1,
    numRuns: 1100,
    unbiased: true,
  });
  const [queries, groups] = [vectors.slice(1020, 1030), [vectors.slice(0, 1025), vectors.slice(1025)]];
  const best = await models.bestMatches(concatenate(queries), groups.map(concatenate));
  expect([...best]).toEqual(
    queries.flatMap((query) =>
      groups.map((group) => Math.fround(Math.max(...group.map((each) => cosine(query, each))))),
    ),
  );
});

test('the decoded spans are the best pair that does not overlap', () => {
  const scores = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 6, maxLength: 6 });
  const pointers = fc.record({ starts: scores, ends: scores });
  const spans = [0, 1, 2, 3, 4, 5].flatMap((first, _, all) => all.slice(first).map((last) => [first, last]));
  fc.assert(
    fc.property(pointers, pointers, (x, y) => {
      const total = (a: number[], b: number[]) =>
        a[1] < b[0] || b[1] < a[0] ? x.starts[a[0]] + x.ends[a[1]] + y.starts[b[0]] + y.ends[b[1]] : -Infinity;
      const { a, b } = bestSpanPair(x, y);
      expect(total(a, b)).toBe(Math.max(...spans.flatMap((p) => spans.map((q) => total(p, q)))));
    }),
    { seed: 1 },
  );
});

test('a question that is under way when the models are closed starts no process', async () => {
  const pool = new ModelPool({ processes: 1 });
  const asked = pool.embed(['rent']).catch((error) => error.message);
  await pool.close();
  expect(await asked).toBe('The models were stopped.');
});
