import fc from 'fast-check';
import { decodeSpans } from '../../inference/crf';

const LABELS = 5;
const goesOn = (from: number, to: number) => to === 0 || to % 2 === 1 || from === to || from === to - 1;
const paths = (length: number): number[][] =>
  length === 0 ? [[]] : paths(length - 1).flatMap((path) => [...Array(LABELS).keys()].map((label) => [...path, label]));

test('decoding and confidences agree with trying every labelling', () => {
  const numbers = (length: number) =>
    fc
      .array(fc.noBias(fc.integer({ min: -3e6, max: 3e6 })), { minLength: length, maxLength: length })
      .map((each) => Float32Array.from(each, (n) => n / 1e6));
  fc.assert(
    fc.property(fc.array(numbers(LABELS), { minLength: 1, maxLength: 4 }), numbers(LABELS * LABELS), (scores, free) => {
      const moves = free.map((move, i) => (goesOn(Math.floor(i / LABELS), i % LABELS) ? move : -1e4));
      const weighed = paths(scores.length).map((path) => ({
        path,
        weight: Math.exp(
          [...path, 0].reduce(
            (sum, label, i) => sum + moves[(path[i - 1] ?? 0) * LABELS + label] + (scores[i]?.[label] ?? 0),
            0,
          ),
        ),
      }));
      const total = (some: typeof weighed) => some.reduce((sum, { weight }) => sum + weight, 0);
      const chance = (i: number, label: number) =>
        total(weighed.filter(({ path }) => path[i] === label)) / total(weighed);

      const decoded = scores.map(() => 0);
      for (const { kind, first, last, confidence } of decodeSpans({ scores, moves })) {
        decoded.fill(2 * kind + 2, first, last + 1)[first]--;
        expect(confidence).toBeCloseTo(
          Math.min(...scores.map((_, i) => (i >= first && i <= last ? chance(i, decoded[i]) : 1))),
          5,
        );
      }
      expect(decoded).toEqual(weighed.reduce((a, b) => (b.weight > a.weight ? b : a)).path);
    }),
    { seed: 1 },
  );
});
