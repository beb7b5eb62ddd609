import maxBy from 'lodash/maxBy';
import type { Renewal } from '../../../corpus/facts/Findings';
import { RenewalKind } from '../../../graph/portfolioVocabulary';
import { findDates } from '../../text/dates';
import { findDurations } from '../../text/durations';
import { numberOf } from '../../text/numberWords';
import type { Range } from '../../text/Range';
import type { Limiting } from './limitsIn';
import { isNoticeLength } from './noticePeriod';

const KINDS = [
  ['automatic', RenewalKind.AUTOMATIC],
  ['indefinite', RenewalKind.AUTOMATIC],
  ['option', RenewalKind.OPTION],
  ['mutual', RenewalKind.BY_AGREEMENT],
] as const;
export const RENEWALS = KINDS.map(([limit]) => limit);

/** Where a sentence turns from the first term to what follows it. The first that it has decides. */
const TURNS = [
  /\b(?:automatic\w*|may(?: be)?|to|shall(?: be)?|will(?: be)?) (?:\w+ )?(?<!not )(?<!not to )(?:renew|prolong|extended|roll)|\b(?:renews|renewable|additional|successive|further)\b/i,
  /\b(?:renew|extend|extension|thereafter|after that|continu|(?:year|month).to.(?:year|month))/i,
];
const MORE = '(?:additional|successive|further|consecutive|subsequent|separate|more|renewal|optional|extension)';
const UNIT = String.raw`(?: ?\(\w+\))?[ ~-]+(?:${MORE} |calendar |contract )*(?:year|month)`;
/** "Two (2) additional one-year terms", where "two additional years" and "two (2) year terms" are lengths. */
const TIMES = new RegExp(
  String.raw`\b(one|two|three|four|five|six|seven|eight|nine|ten|\d(?!\)))\b(?!${UNIT})(?: ?\(\d\))?(?=,? (?:${MORE},? (?:and )?)*(?:\w+${UNIT} (?:${MORE} )?)?(?:terms?|periods?|times?|occasions|renewals|extensions)\b)`,
  'i',
);
const FILLER = new RegExp(String.raw`${MORE} (?=(?:years?|months?)\b)|~`, 'gi');
const AGAIN =
  /\b(?:successive|each (?:\w+ )?(?:year|anniversary|renewal|term|such|subsequent)|every|annual(?:ly)?|yearly|monthly|(?:year|month).to.(?:year|month)|then.(?:current|existing)|any (?:\w+ )?(?:renewal|extension|subsequent)|(?<!same |the )terms(?! and| of this)|periods|renewals|until terminated)\b/i;
const LENGTHS: readonly (readonly [RegExp, string])[] = [
  [/\bmonth.to.month|\bmonthly\b|\b(?:each|every|additional|another) month\b/i, 'P1M'],
  [
    /\byear.to.year|\b(?:annual(?:ly)?|yearly|(?:each|every|another|additional|further|successive) (?:\w+ )?(?:year|anniversary))\b/i,
    'P12M',
  ],
];
const SAME = /\b(?:same|like|equal|similar|equivalent) (?:\w+ )?(?:length|duration|periods?|terms?\b(?! and))/i;
const OTHER_LENGTH = /\b(?:within|initial|maximum of|total term of|exceed)\b[^,]{0,12}$/i;
const GOES_ON = /^(?:(?!\b(?:terms?|periods?|years?|months?)\b).){0,80}\b(?:until|indefinite)/i;
const PERIODS = /\b(?:successive|additional|further|renewal)\b/i;
const THEN = /\b(?:thereafter|and then|after that|followed by)\b[^.;]{0,50}\b(?:successive|further|additional|each)\b/i;
const BEYOND =
  /\b(?:in no (?:event|case)|not|never)\b[^.;]{0,60}\b(?:continue|extend|renew|last|run)\w* (?:beyond|past|after) (.{1,40})/i;
const IN_ALL =
  /\b(?:(?:maximum|total|aggregate) (?:total |aggregate )?(?:term|duration)(?: of(?: this \w+)?)?(?: (?:shall|will|may|must) not exceed| not to exceed| of)?|maximum of(?= \S+ (?:\(\d+\) )?years in (?:all|total))) (.{1,30})/i;
const ROLLING = /\b(?:on|upon|as of|with) (?:each|every|the first) (?:\w+ )?anniversary of (?!the (?:end|expir))/i;
const AFTER_FIRST_TERM = /\b(?:thereafter|after the initial|(?:end|expiration) of the (?:initial )?term)\b/i;

/** How a contract renews, from the sentence that says so. `first` is its first term, and `following` the next sentences. */
export function renewalIn({ words, chances }: Limiting, first: string | null, following: string): Renewal {
  const [limit, kind] = maxBy(KINDS, ([each]) => chances[each])!;
  const turn = TURNS.map((pattern) => words.search(pattern)).find((at) => at >= 0) ?? 0;
  const rest = words.slice(turn);
  const [stated, later] = lengthsIn(GOES_ON.test(rest) || (limit === 'indefinite' && !PERIODS.test(words)) ? '' : rest);
  const implied =
    LENGTHS.find(([pattern]) => pattern.test(words.slice(Math.max(0, turn - 30))))?.[1] ??
    (SAME.test(rest) ? first : null);
  const changes = later !== undefined && later !== stated && THEN.test(rest);
  const length = (changes ? later : stated) ?? implied;
  const isOnce =
    length !== null &&
    limit !== 'indefinite' &&
    !AGAIN.test(words) &&
    !(kind === RenewalKind.AUTOMATIC && /\bthereafter\b/i.test(rest));
  const rolls = words.search(ROLLING);
  return {
    kind,
    length,
    // The number of periods may come just before the word that shows the turn.
    times: (changes || rolls >= 0 ? undefined : timesIn(words.slice(Math.max(0, turn - 12)))) ?? (isOnce ? 1 : null),
    rolling:
      kind === RenewalKind.AUTOMATIC &&
      length === 'P12M' &&
      rolls >= 0 &&
      !AFTER_FIRST_TERM.test(words.slice(0, rolls)),
    firstLength: changes ? stated : undefined,
    atMost: limitIn(`${rest} ${following}`),
  };
}

function lengthsIn(words: string): string[] {
  const bare = words
    .replace(TIMES, '')
    .replace(FILLER, ' ')
    .replace(/\bhalf a year\b/i, '6 months');
  const isOther = (each: Range): boolean =>
    isNoticeLength(bare, each) ||
    /anniversar/i.test(bare.slice(each.start, each.end)) ||
    OTHER_LENGTH.test(bare.slice(0, each.start));
  return findDurations(bare).flatMap((each) => (isOther(each) ? [] : each.value));
}

function timesIn(words: string): number | undefined {
  const count = TIMES.exec(words)?.[1];
  return count
    ? numberOf(count)
    : /\btwice\b/i.test(words)
      ? 2
      : /\bonce\b(?! (?:an?|each|every|the)\b)/i.test(words)
        ? 1
        : undefined;
}

function limitIn(words: string): string | undefined {
  const [byDate, byLength] = [BEYOND, IN_ALL].map((pattern) => pattern.exec(words)?.[1] ?? '') as [string, string];
  const opening = <T extends Range>(found: T[]): T | undefined => found.find(({ start }) => start < 5);
  return opening(findDates(byDate))?.value ?? opening(findDurations(byLength))?.value;
}
