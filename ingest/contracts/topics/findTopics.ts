import memoize from 'lodash/memoize';
import type { ScoreSentence } from '../../../inference/loadSentenceScorer';
import type { Structure } from '../readStructure';
import type { Operative } from '../wording/operativeOf';
import { TOPICS, topicsHeaded } from './headings';

export interface Topic {
  name: string;
  confidence: number;
  /** The place of the sentence that deals with it most plainly. */
  sentence: number;
}

/** Above this, a contract is not said to lack the topic. */
const LEAST_CONFIDENCE = 0.25;
export const SURE_OF_TOPIC = 0.5;
const UNDER_ITS_HEADING = 0.6;

/** The topics that a contract may deal with, each once. */
export async function findTopics(
  { sentences, clauses }: Pick<Structure, 'sentences' | 'clauses'>,
  operative: readonly Operative[],
  score: ScoreSentence,
): Promise<Topic[]> {
  const best = TOPICS.map((name) => ({ name, confidence: 0, sentence: 0 }));
  const headedOver = memoize((clause: number | null): number[] =>
    clause === null ? [] : [...topicsHeaded(clauses[clause]!.heading ?? ''), ...headedOver(clauses[clause]!.parent)],
  );
  for (const { index, words, vector } of operative) {
    const chances = await score(words, vector);
    const headed = headedOver(sentences[index]!.clause);
    best.forEach((topic, t) => {
      const confidence = 1 - (1 - chances[t]!) * (headed.includes(t) ? 1 - UNDER_ITS_HEADING : 1);
      if (confidence > topic.confidence) Object.assign(topic, { confidence, sentence: index });
    });
  }
  return best.filter(({ confidence }) => confidence >= LEAST_CONFIDENCE);
}
