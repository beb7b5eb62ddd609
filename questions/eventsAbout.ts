import groupBy from 'lodash/groupBy';
import sortBy from 'lodash/sortBy';
import sumBy from 'lodash/sumBy';
import { usualWeight } from '../corpus/events/sameEvent';
import type { Traits } from '../corpus/events/Traits';
import { storedVectors } from '../corpus/storedVectors';
import { isIn } from '../graph/filter';
import { byId } from '../graph/lookup';
import type { Store } from '../graph/Store';
import type { Embed } from '../inference/loadEncoder';
import { cosine, countOf, vectorAt } from '../inference/vectors';
import { placeTermsOf, termsWithTrend } from '../ingest/reports/terms';
import { changeIn } from '../ingest/reports/trends';
import { BadQuestion } from './BadQuestion';
import { inCollection, type InCollection } from './collections';
import { requireComparable } from './requireComparable';

export const LONGEST_DESCRIPTION = 1000;

export interface Fit {
  /** From 0 to 1. */
  fit: number;
  /** Those of the event's mentions that fit best. All do, if it was not sought by a description. */
  mentions?: ReadonlySet<string>;
}

const CANDIDATES = 400;
const SPARE_WEIGHT = 0.3;
const NEARLY_AS_GOOD = 0.15;
const WEIGHTS = { meaning: 0.5, words: 0.35, topic: 0.15 };
/** What a term counts for if it is in the mention's sentence or its report's opening, and not in the mention. */
const BY_CONTEXT = 0.6;
const LEAST = { words: 0.5, score: 0.56, ifPart: 0.48 };
/** Of events that fit alike, the one that many sentences tell of is more likely to be meant. */
const [FOR_REPORTS, MANY_REPORTS] = [0.15, 16];
const ASKING =
  /^(?:what|why)\b(?: (?:were|was|are|is|did|has|have))?(?: (?:the )?(?:causes?|caused|effects?|consequences?|results?|impact|followed|follows|led|happened|came)(?: (?:of|to|after|from))?)?|^(?:the )?(?:causes|effects|consequences|impact) of|\?$/gi;

/**
 * How well each event fits a description, best first. Mentions that share a word with it
 * are the candidates, and are ranked by meaning, by the words shared and by their report's topic.
 */
export async function eventsAbout(
  store: Store,
  embed: Embed,
  description: string,
  scope: InCollection,
  argument = 'about',
): Promise<Map<string, Fit>> {
  if (description.length > LONGEST_DESCRIPTION)
    throw new BadQuestion(`"${argument}" may have ${LONGEST_DESCRIPTION} characters at most.`);
  const about = description.trim().replace(ASKING, '').trim();
  // People leave out the capitals of places when they search.
  const capitalised = about.replace(/\b\p{Ll}/gu, (letter) => letter.toUpperCase());
  const [places, { trend }] = [placeTermsOf(capitalised), changeIn(about.toLowerCase())];
  const terms = termsWithTrend(capitalised, trend);
  const { ids, share } = await candidates(store, terms, scope);
  if (ids.length === 0) return new Map();

  const select = ['id', 'event', 'report', 'row', 'terms', 'traits', 'trend', 'setting'] as const;
  const [vector, mentions] = await Promise.all([
    embed([about]),
    store.find('Mention', { where: isIn('id', ids), select }),
  ]);
  const reports = mentions.map(({ report }) => report);
  const [stored, subjects] = await Promise.all([
    storedVectors(store, reports),
    store.find('Subject', { where: isIn('id', reports), select: ['id', 'opening'] }),
  ]);
  const openings = new Map(subjects.map(({ id, opening }) => [id, opening]));
  const scored = mentions.flatMap(({ event, report, row, ...mention }) => {
    const vectors = stored.get(report);
    if (!event || !vectors || (trend && mention.trend && trend !== mention.trend)) return [];
    const own = mention.terms.split(' ');
    const around = [...(JSON.parse(mention.traits) as Traits).nearby, ...(openings.get(report) ?? [])];
    const has = (term: string): number => (own.includes(term) ? 1 : around.includes(term) ? BY_CONTEXT : 0);
    const words = share(has);
    const score =
      WEIGHTS.meaning * cosine(vector, vectorAt(vectors, row)) +
      WEIGHTS.words * words +
      WEIGHTS.topic * cosine(vector, vectorAt(vectors, countOf(vectors) - 1));
    // A long question has words that no one phrase does, so a phrase that has little else fits it too.
    const isPart = own.length > 1 && own.filter((term) => terms.includes(term)).length >= Math.max(2, 0.6 * own.length);
    const fits =
      words === 1 ||
      (places.every(has) && ((isPart && score >= LEAST.ifPart) || (words >= LEAST.words && score >= LEAST.score)));
    return fits ? { id: mention.id, event, score, origin: mention.setting } : [];
  });
  if (scored.length === 0) await requireComparable(store, reports);

  const events = Object.entries(groupBy(scored, 'event')).map(([event, own]): [string, Fit] => {
    const reported = Math.min(1, Math.log(new Set(own.map(({ origin }) => origin)).size) / Math.log(MANY_REPORTS));
    const best = Math.max(...own.map(({ score }) => score));
    const mentions = new Set(own.flatMap(({ id, score }) => (score >= best - NEARLY_AS_GOOD ? id : [])));
    return [event, { fit: best * (1 - FOR_REPORTS + FOR_REPORTS * reported), mentions }];
  });
  return new Map(sortBy(events, ([, { fit }]) => -fit, '0'));
}

/** The mentions that have most of the terms, and a measure of how many something has, in which rarer terms weigh more. */
async function candidates(
  store: Store,
  terms: string[],
  scope: InCollection,
): Promise<{ ids: string[]; share: (has: (term: string) => number) => number }> {
  // A mention with only the commonest of the terms would not fit, and most of those found would be such.
  let spare = SPARE_WEIGHT * sumBy(terms, usualWeight());
  const sought = sortBy(terms, usualWeight()).filter((term) => (spare -= usualWeight()(term)) < 0);
  const found = await store.withAnyTerm('Mention', sought, inCollection('Mention', 'report', scope));
  // There may be tens of thousands, but few kinds of them by the terms that they have.
  const spaced = terms.map((term) => ` ${term} `);
  const heldIn = (own: string): string => spaced.filter((term) => own.includes(term)).join('');
  const kinds = Object.entries(groupBy(found, (match) => heldIn(` ${match.terms} `)));
  const weighted = terms.map((term) => {
    const count = sumBy(kinds, ([held, { length }]) => (held.includes(` ${term} `) ? length : 0));
    return { term, weight: usualWeight()(term) * Math.log(2 + (1 + found.length) / (1 + count)) };
  });
  const total = sumBy(weighted, 'weight');
  const share = (has: (term: string) => number): number =>
    sumBy(weighted, ({ term, weight }) => has(term) * weight) / total;
  const byShare = groupBy(kinds, ([held]) => share((term) => Number(held.includes(` ${term} `))));
  const ids: string[] = [];
  for (const [, alike] of sortBy(Object.entries(byShare), ([each]) => -Number(each))) {
    if (ids.length === CANDIDATES) break;
    const shortest = alike.flatMap(([, own]) => own).sort((a, b) => a.terms.length - b.terms.length || byId(a, b));
    ids.push(...shortest.slice(0, CANDIDATES - ids.length).map(({ id }) => id));
  }
  return { ids, share };
}
