import sortBy from 'lodash/sortBy';
import sumBy from 'lodash/sumBy';
import { areOpposed, traitsOf } from '../corpus/events/traits';
import { storedVectors } from '../corpus/storedVectors';
import { neighbours } from '../graph/lookup';
import type { Store } from '../graph/Store';
import type { Embed } from '../inference/loadEncoder';
import { cosine, countOf, vectorAt } from '../inference/vectors';
import { BadQuestion } from './BadQuestion';
import { inCollection, type InCollection } from './collections';

export const LONGEST_DESCRIPTION = 1000;

const CANDIDATES = 400;
const LEAST_COSINE = 0.45;
const WEIGHTS = { meaning: 0.55, words: 0.3, topic: 0.15 };

/**
 * How well each event fits a description, from 0 to 1, best first. Mentions that share a word with it
 * are the candidates, and are ranked by meaning, by the words shared and by their report's topic.
 */
export async function eventsAbout(
  store: Store,
  embed: Embed,
  about: string,
  scope: InCollection,
): Promise<Map<string, number>> {
  if (about.length > LONGEST_DESCRIPTION)
    throw new BadQuestion(`"about" may have ${LONGEST_DESCRIPTION} characters at most.`);
  const asked = traitsOf(about);
  const coverage = await wordCoverage(store, [...asked.terms], scope);
  if (coverage.size === 0) return new Map();

  const [vector, mentions] = await Promise.all([embed([about]), neighbours(store, 'Mention', 'id', coverage.keys())]);
  const stored = await storedVectors(
    store,
    mentions.map(({ report }) => report),
  );
  const scored = mentions.flatMap(({ id, event, report, row, text }) => {
    const vectors = stored.get(report);
    if (!event || !vectors) return [];
    const meaning = cosine(vector, vectorAt(vectors, row));
    const topic = cosine(vector, vectorAt(vectors, countOf(vectors) - 1));
    const words = coverage.get(id) ?? 0;
    if ((meaning < LEAST_COSINE && words < 1) || areOpposed(asked, traitsOf(text))) return [];
    return { event, score: WEIGHTS.meaning * meaning + WEIGHTS.words * words + WEIGHTS.topic * topic };
  });

  const best = new Map<string, number>();
  for (const { event, score } of sortBy(scored, ({ score }) => -score, 'event'))
    if (!best.has(event)) best.set(event, score);
  return best;
}

/** For the best candidates, the share of the terms that each has, with rarer terms weighing more. */
async function wordCoverage(store: Store, terms: string[], scope: InCollection): Promise<Map<string, number>> {
  const matches = await store.withAnyTerm('Mention', terms, inCollection('Mention', 'report', scope));
  const has = (match: { terms: string }, term: string): boolean => ` ${match.terms} `.includes(` ${term} `);
  const weighted = terms.map((term) => ({
    term,
    weight: Math.log(2 + matches.length / (1 + sumBy(matches, (match) => Number(has(match, term))))),
  }));
  const total = sumBy(weighted, 'weight');
  const covered = matches.map((match) => ({
    ...match,
    share: sumBy(weighted, ({ term, weight }) => (has(match, term) ? weight : 0)) / total,
  }));
  const ranked = sortBy(
    covered,
    ({ share }) => -share,
    (match) => match.terms.length,
    'id',
  );
  return new Map(ranked.slice(0, CANDIDATES).map(({ id, share }) => [id, share]));
}
