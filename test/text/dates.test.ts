import fc from 'fast-check';
import { findDates } from '../../ingest/text/dates';

test.each([
  ['the 3rd day of Sept., 2005', ['2005-09-03']],
  ['MAY 6TH, 1999 and 1 March\n2007', ['1999-05-06', '2007-03-01']],
  ['in June 2020', ['2020-06']],
  ['12/31/08 or 31.12.2008 or 05/05/2008', ['2008-12-31', '2008-12-31', '2008-05-05']],
  ['01/02/2024', [null]],
  ['February 30, 2020', []],
  ['Section 1.1 may 2 parties use 1.2.3', []],
])('%s', (text, values) => expect(findDates(text).map(({ value }) => value)).toEqual(values));

test('any date is read back from its usual spellings', () => {
  const days = fc.date({ min: new Date('1900-01-01'), max: new Date('2099-12-31'), noInvalidDate: true });
  fc.assert(
    fc.property(
      days,
      fc.constantFrom('en-US', 'en-GB'),
      fc.constantFrom('long', 'medium'),
      (date, locale, dateStyle) => {
        const spelt = date.toLocaleDateString(locale, { dateStyle, timeZone: 'UTC' });
        expect(findDates(`on ${spelt}.`)).toEqual([
          { start: 3, end: 3 + spelt.length, value: date.toISOString().slice(0, 10) },
        ]);
      },
    ),
    { seed: 1 },
  );
});
