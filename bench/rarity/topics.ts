import mean from 'lodash/mean';
import { withGraph } from '../../cli/withGraph';
import { loadSentenceScorer } from '../../inference/loadSentenceScorer';
import { manifestOf, weightsOf } from '../../inference/shippedModel';
import { findTopics } from '../../ingest/contracts/topics/findTopics';
import { TOPICS, topicsHeaded } from '../../ingest/contracts/topics/headings';
import { operativeOf } from '../../ingest/contracts/wording/operativeOf';
import { publicContracts, reread } from '../storedContracts';

/**
 * Takes each usual topic that an unseen contract has a heading for. Is it still found with all headings hidden, and is
 * it missed once the clauses under that heading are cut?
 */
export function topics(data: string, db?: string): Promise<object> {
  const { shares } = manifestOf<{ shares: Record<string, object> }>('topics');
  return withGraph(db!, { create: false, asItIs: true }, async (store) => {
    const score = await loadSentenceScorer(weightsOf('topics'));
    const [kept, missed]: [number[], number[]] = [[], []];
    for (const { id, type, split, isAmendment } of await publicContracts(data, store)) {
      if (split === 'train' || isAmendment) continue;
      const { reading, vectors } = await reread(store, id);
      const { sentences, clauses } = reading;
      const operative = operativeOf(sentences, vectors);
      const scores = new Map<unknown, Float32Array>();
      for (const { words, vector } of operative) scores.set(words, await score(words, vector));
      const known = (words: unknown): Promise<Float32Array> => Promise.resolve(scores.get(words)!);

      const headed = clauses.map(({ heading }) => topicsHeaded(heading ?? ''));
      const isUnder = (topic: number, clause: number | null): boolean =>
        clause !== null && (headed[clause]!.includes(topic) || isUnder(topic, clauses[clause]!.parent));
      const unheaded = await findTopics(
        { sentences, clauses: clauses.map((each) => ({ ...each, heading: null })) },
        operative,
        known,
      );
      for (const topic of new Set(headed.flat())) {
        const rest = operative.filter(({ index }) => !isUnder(topic, sentences[index]!.clause));
        if (!(TOPICS[topic]! in shares[type]!) || rest.length === operative.length) continue;
        const isIt = ({ name }: { name: string }): boolean => name === TOPICS[topic];
        kept.push(Number(unheaded.some(isIt)));
        missed.push(Number(!(await findTopics(reading, rest, known)).some(isIt)));
      }
    }
    return { clauses: kept.length, foundWithoutHeadings: mean(kept), missedOnceCut: mean(missed) };
  });
}
