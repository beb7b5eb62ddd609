import { contentWords, stemOf } from '../text/contentWords';
import { wordSet } from '../text/wording';
import { withUsualPlaces } from './places';
import { CALENDAR_WORDS } from './times';
import { changeIn, OF_QUANTITY, trendOfWord } from './trends';

/** Units, legal forms and words of time say nothing of what happened. */
const EMPTY = wordSet(
  `pct percent per cent cents cts mln million billion bn thousand dlr dlrs stg inc corp co ltd plc llc year years month
   months week weeks day days today yesterday ago earlier recent recently early late one two three several around nearly`,
);

/** Words for one sort of happening, which stems do not bring together. */
const SYNONYMS = new Map(
  `earthquake quake tremor, fire blaze, explosion blast exploded, strike walkout stoppage, flood inundation floodwaters,
   landslide mudslide, storm hurricane cyclone typhoon gale, halt suspend suspension stop shut shutdown closure idle,
   fail failure collapse breakdown, talks negotiations, tariff duty levy, ban embargo, layoff laid redundancies,
   bankruptcy bankrupt insolvency, attack raid assault, protest demonstration, resume resumption restart reopen,
   acquire acquisition takeover buyout, agree agreement accord pact deal, decide decision, lose lost loss,
   sell sold sale, buy bought purchase, pay paid payment, produce production output, ship shipment, oil crude,
   profit earnings, shortage shortfall scarcity, resign resignation quit, death died dead, outage blackout,
   ruling verdict judgment judgement, intervene intervention, recover recovery, destroy destruction`
    .split(/,\s+/)
    .flatMap((words) => words.split(' ').map((word, _, [first]) => [stemOf(word), stemOf(first!)])),
);

/** A plant that is closed is shut, and a market that closed higher is not. */
const CLOSED =
  /\bclos(?:e|ed|es|ing)(?= (?:its|their|the|an?|down|\p{Lu}\w+)\b)|(?<=\b(?:was|were|been|is|are|remains?) )closed\b/gu;

/** The distinct stems of what a phrase is about. Every way to say a rise is one term, and so is each place. */
export function termsOf(phrase: string): string[] {
  const words = contentWords(withUsualPlaces(phrase.replace(CLOSED, 'shut')).text).filter(
    (word) => word.length > 1 && !/^\d/.test(word) && !EMPTY.has(word) && !CALENDAR_WORDS.has(word),
  );
  return [
    ...new Set(words.map((word) => trendOfWord(word)?.toLowerCase() ?? SYNONYMS.get(stemOf(word)) ?? stemOf(word))),
  ];
}

/** Its terms, with that of a rise or fall that no one word of it tells: "pushed prices up", "prices collapsed". */
export function termsWithTrend(phrase: string, trend = changeIn(phrase).trend): string[] {
  if (!trend) return termsOf(phrase);
  const others = phrase.replace(/\p{L}+/gu, (word) => (OF_QUANTITY.test(word) ? '' : word));
  return [...new Set([...termsOf(others), trend.toLowerCase()])];
}

export function placeTermsOf(phrase: string): string[] {
  return termsOf(withUsualPlaces(phrase).places.join(' '));
}
