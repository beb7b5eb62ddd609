import { Axis } from '../wording/Wording';

/** A party's value is its place here. Each two are the sides of one bargain. */
export const SIDES = [
  'the employer',
  'the employee',
  'the discloser',
  'the recipient',
  'the supplier',
  'the customer',
  'the landlord',
  'the tenant',
  'the lender',
  'the borrower',
  'either party',
  'one party',
] as const;
export const MUTUAL = SIDES.indexOf('either party');
/** A named party whose side cannot be told. */
export const ONE_PARTY = SIDES.indexOf('one party');

/** An opposite's value is its place here. Each two are opposed, and any form of a word counts as its first. */
export const OPPOSITES = [
  ['with'],
  ['without'],
  ['before', 'prior to', 'preceding'],
  ['after', 'subsequent to'],
  ['including', 'inclusive of'],
  ['excluding', 'exclusive of'],
  ['greater', 'higher', 'longer', 'more'],
  ['lesser', 'lower', 'shorter', 'less', 'fewer'],
  ['earlier', 'earliest'],
  ['later', 'latest'],
  ['written', 'in writing'],
  ['oral', 'orally', 'verbal', 'verbally'],
  ...['exclusive', 'transferable', 'assignable', 'sublicensable', 'refundable', 'binding', 'prevailing'].flatMap(
    (word) => [[word], [`non-${word}`, `non${word}`]],
  ),
  ...['irrevocable', 'irrevocably'].flatMap((word) => [[word.slice(2)], [word]]),
  ...['limited', 'conditional', 'enforceable', 'reasonable', 'reasonably'].flatMap((word) => [[word], [`un${word}`]]),
  ['valid'],
  ['invalid', 'void'],
] as const;

/** A month is 30 days and a year is 12 months, so that each period has one value however it is put. */
export const HOURS_IN = { year: 8640, month: 720, week: 168, day: 24, hour: 1 } as const;

export function isNumber(axis: Axis): boolean {
  return axis === Axis.HOURS || axis === Axis.PERCENT || axis === Axis.COUNT;
}

/** Whether two values are answers to one question. An employer is the opposite of an employee, but not of a tenant. */
export function areRivals(axis: Axis, a: number, b: number): boolean {
  return isNumber(axis) || a >> 1 === b >> 1 || (axis === Axis.PARTY && b === MUTUAL);
}

export function nameOf(axis: Axis, value: number): string {
  switch (axis) {
    case Axis.NEGATION:
      return value ? 'negative' : 'affirmative';
    case Axis.MODAL:
      return value ? 'may' : 'shall';
    case Axis.OPPOSITE:
      return OPPOSITES[value]![0];
    case Axis.PARTY:
      return SIDES[value]!;
    case Axis.PERCENT:
      return `${value / 100}%`;
    case Axis.COUNT:
      return String(value);
    case Axis.HOURS: {
      const units = ['year', ...(value > 3 * HOURS_IN.month ? ['month' as const] : []), 'day', 'hour'] as const;
      const unit = units.find((each) => value % HOURS_IN[each] === 0)!;
      return `${value / HOURS_IN[unit]} ${unit}${value === HOURS_IN[unit] ? '' : 's'}`;
    }
  }
}
