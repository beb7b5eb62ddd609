import type { Statement } from 'better-sqlite3';
import sortBy from 'lodash/sortBy';
import type { Filter } from '../filter';
import { toSql } from './toSql';

/** BM25 takes about a microsecond for each. */
const MOST_SCORED = 20_000;
/** How many times more sentences than were asked for are tried against the filter, before all are. */
const SPARE = 4;

export function anyOf(words: readonly string[]): string {
  return words.map((word) => `"${word}"`).join(' OR ');
}

/** The ids of the sentences that best match some words. */
export function bestSentences(
  prepared: (sql: string) => Statement,
  words: readonly string[],
  where: Filter,
  limit: number,
): string[] {
  function bestOf(tail: string, ...values: string[]): string[] {
    const parameters: unknown[] = [anyOf(words), ...values];
    // The planner must not take the filter's side first, and ask the index once for each sentence.
    const sql = `SELECT id FROM (SELECT rowid AS found, bm25(SentenceText) AS score FROM SentenceText(?) ${tail})
      CROSS JOIN Sentence ON _row = found WHERE ${toSql('Sentence', where, parameters)} ORDER BY score, id LIMIT ${limit}`;
    return prepared(sql).pluck().all(parameters) as string[];
  }
  const best = bestOf(
    `WHERE +rowid IN (SELECT rowid FROM SentenceText(?)) ORDER BY score LIMIT ${SPARE * limit}`,
    anyOf(rarest(prepared, words)),
  );
  return best.length === limit ? best : bestOf('');
}

/** Where the words are in very many sentences, one that has only the commonest of them is not among the best. */
function rarest(prepared: (sql: string) => Statement, words: readonly string[]): string[] {
  const having = prepared('SELECT count(*) FROM SentenceText(?)').pluck();
  const counted = words.map((word) => ({ word, count: having.get(anyOf([word])) as number }));
  let scored = 0;
  return sortBy(counted, 'count').flatMap(({ word, count }) => ((scored += count) - count < MOST_SCORED ? word : []));
}
