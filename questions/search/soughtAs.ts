import once from 'lodash/once';
import type { Embed } from '../../inference/loadEncoder';
import type { ScoreSentence } from '../../inference/loadSentenceScorer';
import { manifestOf } from '../../inference/shippedModel';
import { DIMENSIONS, inverseNorm, quantise, type Vectors } from '../../inference/vectors';
import { wordFeatures } from '../../ingest/contracts/wordFeatures';
import { BadQuestion } from '../BadQuestion';

export const LONGEST_SEARCH = 5000;

export interface Sought {
  text: string;
  vector: Vectors;
  /** The vector of a contract's sentence that would answer it. */
  answer: Vectors;
  /** By their hashes, how far common words and pairs speak for or against a sentence being the answer. */
  answerWords?: ReadonlyMap<number, number>;
}

export interface SearchModels {
  embed: Embed;
  describeAnswer: ScoreSentence;
}

/** From this many words on, a search is itself a clause. */
const CLAUSE_WORDS = 40;

const words = once(() => manifestOf<{ words: string }>('search').words.split(' ').map(Number));

/** Lawyers ask in other words than contracts use: "no-poach", "Can he be fired?" */
export async function soughtAs(text: string, { embed, describeAnswer }: SearchModels): Promise<Sought> {
  if (text.length > LONGEST_SEARCH) throw new BadQuestion(`A search may have ${LONGEST_SEARCH} characters at most.`);
  if (!/[\p{L}\p{N}]/u.test(text)) throw new BadQuestion('A search needs at least one word.');
  const vector = await embed([text]);
  if (text.split(/\s+/).length >= CLAUSE_WORDS) return { text, vector, answer: vector };
  const [said, scale] = [await describeAnswer(wordFeatures(text), vector), inverseNorm(vector)];
  return {
    text,
    vector,
    answer: quantise(said.subarray(0, DIMENSIONS).map((step, i) => scale * vector[i]! + step)),
    answerWords: new Map(words().map((word, i) => [word, said[DIMENSIONS + i]!])),
  };
}
