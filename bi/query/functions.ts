import { call, slice, type FunctionName, type Operand, type Value } from '../../graph/values';
import type { Literal } from './parseExpression';

interface Signature {
  takes: Literal['type'][];
  gives: Literal['type'];
  value: (...of: Operand[]) => Value;
}

function ofTexts(count: number, gives: Signature['gives'], name: FunctionName): Signature {
  return { takes: Array<'text'>(count).fill('text'), gives, value: (...of) => call(name, ...of) };
}

function partOfDate(start: number, length: number): Signature {
  return { takes: ['date'], gives: 'number', value: (date) => call('integer', slice(date, start, length)) };
}

/** OData's functions that a filter may use. */
export const FUNCTIONS = new Map<string, Signature>(
  Object.entries({
    contains: ofTexts(2, 'boolean', 'includes'),
    startswith: ofTexts(2, 'boolean', 'startsWith'),
    endswith: ofTexts(2, 'boolean', 'endsWith'),
    indexof: ofTexts(2, 'number', 'indexOf'),
    length: ofTexts(1, 'number', 'length'),
    tolower: ofTexts(1, 'text', 'lower'),
    toupper: ofTexts(1, 'text', 'upper'),
    concat: ofTexts(2, 'text', 'joined'),
    year: partOfDate(0, 4),
    month: partOfDate(5, 2),
    day: partOfDate(8, 2),
  }),
);
