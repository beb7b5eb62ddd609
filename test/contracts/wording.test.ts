import fc from 'fast-check';
import { nameOf } from '../../corpus/deviations/values';
import { NearDuplicates, sketchOf } from '../../corpus/rarity/nearDuplicates';
import { wordKeys } from '../../corpus/wording/keys';
import { Tally } from '../../corpus/wording/Tally';
import { Axis, packWordings, unpackWordings, VALUES } from '../../corpus/wording/Wording';
import { outlinerFor } from '../../ingest/contracts/wording/outlinerFor';
import { sidesOf } from '../../ingest/contracts/wording/sidesOf';

const sketch = outlinerFor(sidesOf('Employee Employee Employee', []), () => true);
const choices = (sentence: string, ...axes: Axis[]) =>
  sketch(sentence)
    .choices.filter(({ axis }) => axes.includes(axis))
    .map(({ axis, value }) => nameOf(axis, value));

test.each([
  ['The Employee shall assign it.', ['affirmative', 'shall']],
  ['The Employee may assign it.', ['affirmative', 'may']],
  ['The Employee agrees not to assign it.', ['negative']],
  ['Neither party may assign it.', ['negative']],
  ['In no event shall the Company be liable.', ['negative']],
  ['No waiver shall be effective.', ['negative']],
  ['The Company shall pay no later than May 1.', ['affirmative', 'shall']],
  ['It may be amended only in writing.', []],
  ['If he does not sign, it lapses.', []],
])('"%s" is %j', (sentence, expected) => {
  expect(choices(sentence, Axis.NEGATION, Axis.MODAL)).toEqual(expected);
});

test.each([
  ['thirty (30) days, 30 calendar days or one month', ['30 days', '30 days', '30 days']],
  ['twelve months, 365 days or the first anniversary', ['1 year', '1 year', '1 year']],
  ['ten percent (10%) or 1.5%', ['10%', '1.5%']],
  ['three arbitrators, one or more copies, Section 5 and $30', ['3']],
])('the numbers in "%s"', (sentence, expected) => {
  expect(choices(sentence, Axis.HOURS, Axis.PERCENT, Axis.COUNT)).toEqual(expected);
});

test('two parties or opposites joined by "and" or "or" are no choice between them', () => {
  expect(choices('The Company and the Employee waive oral or written claims.', Axis.PARTY, Axis.OPPOSITE)).toEqual([
    'either party',
  ]);
  expect(choices('The Company pays you without deduction.', Axis.PARTY, Axis.OPPOSITE)).toEqual([
    'the employer',
    'the employee',
    'without',
  ]);
});

test('sentences that differ only in their choices have one outline', () => {
  expect(sketch('The Company shall not pay the Employee within thirty (30) days.').outline).toEqual(
    sketch('Either party may pay you within 3 years.').outline,
  );
});

test('any text gives choices that lie in it, and survives packing', () => {
  const word = fc.oneof(
    fc.constantFrom(
      ...'shall not no may only if and or the Company Employee you either party with without ten 9999 (30) years % ;'.split(
        ' ',
      ),
    ),
    fc.string({ unit: 'grapheme', maxLength: 5 }),
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 30 }), (words) => {
      const text = words.join(' ');
      const { outline, choices } = sketch(text);
      for (const { at, value, start, end } of choices)
        expect([at < outline.length, value >= 0 && value < VALUES, start < end && end <= text.length]).toEqual([
          true,
          true,
          true,
        ]);
      const kept = choices.map(({ axis, at, value, start, end }) => ({ axis, at, value, surprise: 1.5, start, end }));
      const wording = { outline, choices: kept, term: -2.25, startle: 3, isVariant: true };
      const unpacked = unpackWordings(packWordings([wording, wording]));
      expect(unpacked.map((each) => ({ ...each, outline: Array.from(each.outline) }))).toEqual([wording, wording]);
    }),
    { seed: 11, numRuns: 400 },
  );
});

test('a tally counts the contracts that have a word, however often each does', () => {
  const outline = fc.array(fc.integer({ min: -9, max: 9 }).map((n) => 2 * n + 1));
  fc.assert(
    fc.property(fc.array(outline, { minLength: 1 }), (outlines) => {
      const contracts = outlines.map((each) => ({ outline: each, choices: [] }));
      const tally = Tally.read(Tally.sum(contracts.map((each) => Tally.of([each, each]))).toBytes());
      for (const key of wordKeys(contracts[0]).words)
        expect(tally.count(key)).toBe(contracts.filter((each) => wordKeys(each).words.includes(key)).length);
    }),
    { seed: 5 },
  );
});

test('contracts that share nine sentences in ten are near-duplicates, and those that share half are not', () => {
  const sentence = (n: number) => ({
    outline: Array.from({ length: 12 }, (_, i) => 2 * (12 * n + i) + 1),
    choices: [],
  });
  const contract = (first: number) => ({
    id: `${first}`,
    sketch: sketchOf(Array.from({ length: 40 }, (_, i) => sentence(first + i))),
  });
  for (let first = 0; first < 2000; first += 100) {
    const [own, near, far] = [contract(first), contract(first + 3), contract(first + 20)];
    expect(new NearDuplicates([far, own, near]).of(own)).toEqual([near]);
  }
});
