import { HOURS_IN } from '../../../corpus/deviations/values';
import { Axis, VALUES, type Choice } from '../../../corpus/wording/Wording';
import { isNumberWord, numberOf, SPELT_NUMBER } from '../../text/numberWords';

const QUANTITY = new RegExp(
  String.raw`(?:(?<spelt>${SPELT_NUMBER})|(?<![$€£\w.,])(?<figures>\d{1,4}(?:\.\d{1,2})?)(?:st|nd|rd|th)?(?![\d,]))` +
    String.raw`(?:\s{0,9}\((?<bracketed>\d{1,4})(?:st|nd|rd|th)?\))?` +
    String.raw`(?:[\s-]{0,9}(?:(?:full|consecutive|calendar|business|working)\s{1,9}){0,2}` +
    String.raw`(?:(?<unit>hour|day|week|month|year|anniversary)s?\b|(?<percent>%|per\s?cent\b(?:\s{0,9}\([\d.]{1,6}\s?%\))?)))?`,
  'iy',
);

/** The period, percentage or number in words that starts at a word. A bare figure or ordinal cites a section or a date. */
export function quantityAt(
  text: string,
  start: number,
  word: string,
): Pick<Choice, 'axis' | 'value' | 'end'> | undefined {
  if (word > ':' && !isNumberWord(word)) return undefined;
  QUANTITY.lastIndex = start;
  const groups = QUANTITY.exec(text)?.groups;
  if (!groups) return undefined;
  const { spelt, figures, bracketed, unit, percent } = groups;
  const end = QUANTITY.lastIndex;
  const amount = numberOf(bracketed ?? figures ?? spelt!);
  const found = (axis: Axis, value: number): ReturnType<typeof quantityAt> => ({
    axis,
    value: Math.min(Math.round(value), VALUES - 1),
    end,
  });
  if (percent) return found(Axis.PERCENT, 100 * amount);
  const isExact = !/^\s+or\s+more\b/i.test(text.slice(end, end + 12));
  if (!unit) return spelt && isExact && !/(?:st|nd|rd|th)$/i.test(spelt) ? found(Axis.COUNT, amount) : undefined;
  const name = unit.toLowerCase().replace('anniversary', 'year') as keyof typeof HOURS_IN;
  if (name === 'year' && amount > 1000) return undefined;
  const isYear = (name === 'day' && amount === 365) || (name === 'week' && amount === 52);
  return found(Axis.HOURS, isYear ? HOURS_IN.year : amount * HOURS_IN[name]);
}
