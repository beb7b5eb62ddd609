import { DAY_MS } from '../../corpus/events/bounds';
import { findDates } from '../text/dates';
import { numberOf } from '../text/numberWords';

/** Each end is a day, a month or a year. */
export type Days = [earliest: string, latest: string];

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const WEEKDAYS = 'sunday monday tuesday wednesday thursday friday saturday'.split(' ');
export const CALENDAR_WORDS: ReadonlySet<string> = new Set([...MONTHS, ...WEEKDAYS]);

const MONTH = String.raw`(?:Jan|Feb|Aug|Sept?|Oct|Nov|Dec)\b\.?|${MONTHS.map((name) => name[0]!.toUpperCase() + name.slice(1)).join('|')}`;
/** A date after one of these bounds or compares, and is not when it happened. */
const NOT_WHEN =
  /\b(?:since|from|until|till|by|than|over|against|versus|vs\.?|with|before|after|through|to|and|above|below)\s(?:(?:the|in|on|its|a|last|early|late|fiscal|end)\s){0,3}$/i;
/** What follows tells of something else. */
const ANOTHER_CLAUSE = /\s(?:that|which|who|whose|when|after|following|because|despite|compared)\s/;

interface Now {
  /** The report's date. */
  date: Date;
  /** The phrase tells of what is to come. */
  ahead: boolean;
}

const iso = (date: Date, length = 10): string => date.toISOString().slice(0, length);
const day = ({ date }: Now, days: number): string => iso(new Date(+date + days * DAY_MS));
const month = ({ date }: Now, months: number): string =>
  iso(new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months)), 7);
const year = ({ date }: Now, years: number): string => String(date.getUTCFullYear() + years);
const only = (date: string): Days => [date, date];
const modulo = (value: number, base: number): number => ((value % base) + base) % base;
const STEPS: Partial<Record<string, number>> = { last: -1, this: 0, next: 1 };

/** How far it is to the nearest place in a cycle: back, unless the phrase looks ahead. */
function stepsTo(wanted: number, current: number, cycle: number, now: Now, word = ''): number {
  const step = STEPS[word.toLowerCase()];
  const ahead = modulo(wanted - current - (step ?? 0), cycle) + (step ?? 0);
  // A plan may name last February's pact, and seldom looks eleven months ahead without a year.
  if (step === 1 || (now.ahead && step !== -1 && ahead < 9)) return ahead;
  return step === -1 ? -modulo(current - wanted - 1, cycle) - 1 : -modulo(current - wanted, cycle);
}

function monthOf(name: string, now: Now, word?: string): string {
  const wanted = MONTHS.findIndex((each) => each.startsWith(name.slice(0, 3).toLowerCase()));
  return month(now, stepsTo(wanted, now.date.getUTCMonth(), 12, now, word));
}

function dayIn(name: string, number: string, now: Now, isLast = false): Days | undefined {
  // A day of next month is one that is planned, and not one of last year.
  const soon = monthOf(name, { ...now, ahead: true });
  const date = `${!isLast && soon <= month(now, 1) ? soon : monthOf(name, now, isLast ? 'last' : '')}-${number.padStart(2, '0')}`;
  return findDates(date)[0]?.value ? only(date) : undefined;
}

function period(unit: string, steps: number, now: Now, slack = 0): Days {
  if (/^day/i.test(unit)) return only(day(now, steps));
  if (/^month/i.test(unit)) return [month(now, steps - slack), month(now, steps + slack)];
  if (/^year/i.test(unit)) return [year(now, steps - slack), year(now, steps + slack)];
  const monday = 7 * steps - modulo(now.date.getUTCDay() - 1, 7);
  return [day(now, monday - 1 - 4 * slack), day(now, monday + 6 + 4 * slack)];
}

/** The most exact first. */
const RELATIVE: [RegExp, (found: string[], now: Now) => Days | undefined][] = [
  [
    new RegExp(String.raw`\b([Ll]ast )?(${MONTH}) (\d\d?)(?:st|nd|rd|th)?\b(?![.,/]?\d| ?(?:%|pct))`),
    ([, last, name, n], now) => dayIn(name!, n!, now, !!last),
  ],
  [new RegExp(String.raw`\b(\d\d?)(?:st|nd|rd|th)? (${MONTH})(?!\w)`), ([, n, name], now) => dayIn(name!, n!, now)],
  [
    new RegExp(String.raw`\b(?:(last|next) )?(${WEEKDAYS.join('|')})\b`, 'i'),
    ([, word, name], now) =>
      only(day(now, stepsTo(WEEKDAYS.indexOf(name!.toLowerCase()), now.date.getUTCDay(), 7, now, word))),
  ],
  [/\b(?:today|this (?:morning|afternoon|evening)|tonight)\b/i, (_, now) => only(day(now, 0))],
  [/\byesterday\b/i, (_, now) => only(day(now, -1))],
  [/\blast night\b/i, (_, now) => [day(now, -1), day(now, 0)]],
  [
    /\b(\d\d?|an?|one|two|three|four|five|six|seven|eight|nine|ten) (days?|weeks?|months?) ago\b/i,
    ([, count, unit], now) => period(unit!, -(numberOf(count!) || 1), now, 1),
  ],
  [
    /(?<!\bthe )\b(last|this|next) (week|month)\b/i,
    ([, word, unit], now) => period(unit!, STEPS[word!.toLowerCase()]!, now),
  ],
  [
    new RegExp(
      String.raw`\b([Ii]n|[Dd]uring|[Ll]ast|[Nn]ext|early|late|mid)[ -](${MONTH})(?![\w,]| (?:\d|futures|delivery|contract))`,
    ),
    ([, word, name], now) => only(monthOf(name!, now, word)),
  ],
  [
    /(?<!\d[^\d]{0,24})\b(an?|one|two|three) years? ago\b/i,
    ([, count], now) => period('month', -12 * (numberOf(count!) || 1), now, 3),
  ],
  [/(?<!\bthe )\b(last|this|next) (year)\b/i, ([, word, unit], now) => period(unit!, STEPS[word!.toLowerCase()]!, now)],
];

/** When a phrase on one line says that it happened. Words such as "on Monday" need the day of publication. */
export function daysIn(phrase: string, publishedOn: string | null, ahead: boolean): Days | undefined {
  const words = phrase.split(ANOTHER_CLAUSE, 1)[0]!;
  const tells = (at: number): boolean => !NOT_WHEN.test(words.slice(Math.max(0, at - 30), at));
  const stated = findDates(words).find(({ start, value }) => value && tells(start));
  if (stated) return only(stated.value!);
  if (publishedOn?.length === 10) {
    for (const [pattern, read] of RELATIVE) {
      const found = pattern.exec(words);
      const days = found && tells(found.index) && read(found, { date: new Date(publishedOn), ahead });
      if (days) return days;
    }
  }
  const stem = yearIn(words);
  return stem === undefined ? undefined : only(stem);
}

/** The first year that a text tells of, and does not merely compare with. */
export function yearIn(text: string): string | undefined {
  for (const { 0: found, index } of text.matchAll(
    /(?<![\d$€£.,/-])\b(?:19|20)\d\d\b(?![.,/-]\d| (?:[a-z]+s|mln|million)\b(?<!sales|results|earnings|profits|revenues|floods|riots))/g,
  )) {
    const before = text.slice(Math.max(0, index - 40), index).replace(new RegExp(`(?:${MONTH})(?: \\d\\d?,)? $`), '');
    if (!NOT_WHEN.test(before) && !/(?<!quarter|half|end) of $/.test(before)) return found;
  }
  return undefined;
}
