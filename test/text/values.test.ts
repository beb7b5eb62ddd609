import fc from 'fast-check';
import { termEnd } from '../../corpus/term/periods';
import { isPlaceholder } from '../../ingest/contracts/elements/blanks';
import { periodOf } from '../../ingest/contracts/elements/salary';
import { durationOf } from '../../ingest/text/durations';
import { moneyOf } from '../../ingest/text/money';

test.each([
  ['$1.2 million', 1_200_000, '$'],
  ["CHF 132'000", 132_000, 'CHF'],
  ['72.500,00 €', 72_500, 'EUR'],
  ['Rs. 12,50,000', 1_250_000, 'INR'],
  ['Two Hundred Five Thousand and 00/100 Dollars', 205_000, '$'],
  ['C$91,000', 91_000, 'CAD'],
])('%s', (text, amount, currency) => expect(moneyOf(text)).toEqual({ amount, currency }));

test('any amount is read back under either separator convention', () => {
  const locales = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH', 'en-IN');
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e10 }), locales, fc.boolean(), (units, locale, cents) => {
      const amount = cents ? units / 100 : units;
      const spelt = amount.toLocaleString(locale, {
        style: 'currency',
        currency: 'EUR',
        minimumFractionDigits: cents ? 2 : 0,
      });
      expect(moneyOf(spelt)).toEqual({ amount, currency: 'EUR' });
    }),
    { seed: 1 },
  );
});

test.each([
  ['three (3) years and six months', 'P42M'],
  ['twenty-four (24) months', 'P24M'],
  ['fifth (5th) anniversary', 'P60M'],
  ['two and one-half years', 'P30M'],
  ['ninety days', 'P90D'],
  ['some years', null],
])('%s', (text, length) => expect(durationOf(text)).toBe(length));

test.each([
  ['2024-01-31', 'P1M', '2024-02-29'],
  ['2024-02-29', 'P12M', '2025-02-28'],
  ['2024-12-15', 'P30D', '2025-01-14'],
  ['2024-06', 'P18M', '2025-12'],
  ['2024-06', 'P90D', null],
  ['2024', 'P24M', '2026'],
  ['2024', 'P6M', null],
])('%s and %s', (start, length, end) => expect(termEnd(start, length)).toBe(end));

test.each(['[Name]', '{party 2 name}', '{{value}}', '<Company name>', '________'])('%s is a placeholder', (text) => {
  expect(isPlaceholder(text)).toBe(true);
});

test('the words between an amount and its period are read in only one way', () => {
  expect(periodOf('', 'net per month')).toBe('month');
  expect(periodOf('', 'net '.repeat(70))).toBeUndefined();
});
