import fc from 'fast-check';
import { periodNamed } from '../../ingest/reports/filing';
import { namesIn } from '../../ingest/reports/names';
import { reportSentences } from '../../ingest/reports/reportSentences';
import { termsOf } from '../../ingest/reports/terms';
import { daysIn } from '../../ingest/reports/times';
import { changeIn } from '../../ingest/reports/trends';
import { findDates } from '../../ingest/text/dates';

test.each([
  ['sales rose 12 pct to 40 mln dlrs', 'RISE', '12 pct'],
  ['a $521 million decrease in income', 'FALL', '$521 million'],
  ['cut its output by about 3.5%', 'FALL', 'about 3.5%'],
  ['pushed cocoa prices up 4 per cent', 'RISE', '4 per cent'],
  ['raised its prime rate to 17 pct from 16 pct', 'RISE', null],
  ['the dollar fell to 140 yen', 'FALL', null],
  ['higher-margin sales fell', 'FALL', null],
  ['prices did not rise', null, null],
  ['the mill was shut down', null, null],
  ['she declined to comment', null, null],
  ['the talks fell through', null, null],
])('"%s" is a %s of %s', (phrase, trend, amount) => {
  expect(changeIn(phrase)).toEqual({ trend, amount });
});

test.each([
  ['the fire on Monday', '2025-03-03', '2025-03-03'],
  ["Wednesday's crash", '2025-03-05', '2025-03-05'],
  ['the fire last Wednesday', '2025-02-26', '2025-02-26'],
  ['it shut yesterday', '2025-03-04', '2025-03-04'],
  ['the December 30 quake', '2024-12-30', '2024-12-30'],
  ["last month's floods", '2025-02', '2025-02'],
  ['the strike in November', '2024-11', '2024-11'],
  ['the 1998 default', '1998', '1998'],
  ['the storm of 2 January 2020', '2020-01-02', '2020-01-02'],
  ['the biggest fall since Monday', undefined, undefined],
  ['sales rose from last year', undefined, undefined],
  ['the end of talks that began in January', undefined, undefined],
  ['the February 30 fire', undefined, undefined],
  ['2000 workers were laid off', undefined, undefined],
])('on Wednesday 5 March 2025, "%s" is from %s to %s', (phrase, earliest, latest) => {
  expect(daysIn(phrase, '2025-03-05', false) ?? [undefined, undefined]).toEqual([earliest, latest]);
});

test('a weekday needs the day of publication, and looks ahead in a forecast', () => {
  expect(daysIn('on Monday', '2025-03', false)).toBeUndefined();
  expect(daysIn('will shut on Monday', '2025-03-05', true)).toEqual(['2025-03-10', '2025-03-10']);
});

test('any time that is read is real, and ends no sooner than it starts', () => {
  const words = fc.constantFrom(
    ...'on last next this in week month year Monday May March Feb. 0 5 29 31 99 1999 days ago two'.split(' '),
  );
  const day = fc.date({ min: new Date('1980-01-01'), max: new Date('2040-01-01'), noInvalidDate: true });
  fc.assert(
    fc.property(fc.array(words, { maxLength: 6 }), day, fc.boolean(), (phrase, date, ahead) => {
      const days = daysIn(phrase.join(' '), date.toISOString().slice(0, 10), ahead) ?? ['2000', '2000'];
      expect(days[0] <= days[1]).toBe(true);
      for (const each of days) expect(findDates(`${each}-01-01`.slice(0, 10))).toHaveLength(1);
    }),
    { seed: 7, numRuns: 1000 },
  );
});

test('names are found in their fullest form, and a first word is not one for its capital alone', () => {
  const text = `Dealers said Corvane Foods Inc <CVF> left the U.S. on Monday. Heavy Brazilian rains hit Corvane's mills.
    Trade Minister Odile Varrant met the Bank of Japan. Exports fell, Varrant said.`;
  expect(
    namesIn(reportSentences(text), () => true).map((names) => names.map(({ name, kind }) => `${name}: ${kind}`)),
  ).toEqual([
    ['Corvane Foods Inc: organisation', 'United States: place'],
    ['Brazil: place', 'Corvane Foods Inc: organisation'],
    ['Odile Varrant: person', 'Bank of Japan: organisation'],
    ['Odile Varrant: person'],
  ]);
});

test('a period is read as people and spreadsheets write it', () => {
  expect(['FY2024', 'fiscal 2024', '2,024', '2024.0', '２０２４'].map(periodNamed)).toEqual(Array(5).fill('2024'));
  expect(['Q2 2024', '2024-Q2', '2024-06-30', 'spring', '2024-13'].map(periodNamed)).toEqual([
    ...Array(3).fill('2024-06'),
    undefined,
    undefined,
  ]);
});

test('a clause and its noun have the same terms', () => {
  expect(termsOf('the Peruvian talks collapsed on Monday').sort()).toEqual(
    termsOf("the failure of Peru's negotiations").sort(),
  );
});

test('sentences whose breaks were lost are parted, and no text is dropped', () => {
  const texts = (text: string) => reportSentences(text).map((sentence) => sentence.text);
  expect(texts('Fuel rose 4%.The U.S.Army and Vane.com grew:•in Asia •in Peru')).toEqual([
    'Fuel rose 4%.',
    'The U.S.Army and Vane.com grew:',
    '•in Asia',
    '•in Peru',
  ]);
  const endless = 'costs rose and '.repeat(1000).trim();
  expect([texts(endless).length, texts(endless).join(' ')]).toEqual([5, endless]);
  fc.assert(
    fc.property(fc.array(fc.constantFrom('costs', '.', 'The ', 'A ', ' ', '•', '%', ')', ',')), (parts) => {
      const text = `Net ${parts.join('')}`;
      for (const each of reportSentences(text)) expect(each.text).toBe(text.slice(each.start, each.end) || 'not empty');
      expect(texts(text).join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
    }),
    { seed: 7 },
  );
});
