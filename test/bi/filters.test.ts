import fc from 'fast-check';
import type { Field } from '../../bi/query/Field';
import { filterOf } from '../../bi/query/filterOf';
import { MOST_FILTER_DEPTH, MOST_FILTER_TERMS, parseExpression } from '../../bi/query/parseExpression';
import { BadQuestion } from '../../questions/BadQuestion';

const FIELDS = Object.entries({ title: 'text', pay: 'decimal', day: 'date', notable: 'boolean' }).map(
  ([name, type]) => ({ name, type, description: '', source: name }) as Field,
);

test('any text comes back from its literal', () =>
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."'(), a%+😀\n") }), (value) => {
      expect(parseExpression(`title eq '${value.replaceAll("'", "''")}'`)).toMatchObject({
        right: { type: 'text', value },
      });
    }),
    { seed: 3 },
  ));

test('any run of words is a filter or a refusal with a reason', () => {
  const words =
    "title pay day notable ( ) ( ) , eq ne gt in and or not 'a' ' 1 -2.5e3 2025-01-31 null true contains year constructor".split(
      ' ',
    );
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words), { maxLength: 7 }), (some) => {
      try {
        expect(filterOf(some.join(' '), FIELDS)).toHaveProperty('op');
      } catch (error) {
        expect(error).toBeInstanceOf(BadQuestion);
      }
    }),
    { seed: 3, numRuns: 3000 },
  );
});

test.each([
  ['', "The filter ends, where it needs a column, or a value such as 'text', 12.5, true or 2025-03-31."],
  ["title = 'a'", 'The filter has = at character 7, where it needs eq, ne, lt, le, gt, ge, in, and, or, or its end.'],
  ['pay add 1 gt 2', 'The filter has add at character 5'],
  ['title eq "a"', 'The filter has "a" at character 10, where it needs a column, or a value'],
  ["title eq 'O'Neil'", 'The filter has Neil at character 13'],
  ["title eq 'a", "A text in the filter has no closing quote. Write a quote within one as ''."],
  ['(notable', 'The filter ends, where it needs eq, ne, lt, le, gt, ge, in, and, or, or ")".'],
  ["title in 'a'", "where it needs a list such as ('a', 'b')."],
  ["day gt '2025-01-01'", "The filter compares a date (2025-03-31) with text ('a'). Write both in the same way."],
  ["pay in (1, '2')", 'The filter compares a number'],
  ['day gt 2025-02-30', '2025-02-30 is not a date. Write YYYY-MM-DD, with no time.'],
  ['day gt 2025-02-03T10:00:00Z', 'is not a date.'],
  ["not title eq 'a'", 'To negate a comparison, write not (a eq b).'],
  ['(pay gt 1) eq notable', 'A condition can be compared only with true or false.'],
  ["substringof('a', title)", 'A filter cannot use "substringof". Its functions are: contains, startswith,'],
  ['contains(pay, 1)', `"contains" takes text ('a') and text ('a').`],
  [`${'not '.repeat(MOST_FILTER_DEPTH)}notable`, 'A filter may be nested 100 deep at most.'],
  [`notable${' or notable'.repeat(MOST_FILTER_TERMS)}`, 'A filter may have 600 terms at most.'],
])('filter %# is refused', (filter, message) => {
  expect(() => filterOf(filter, FIELDS)).toThrow(message);
});
