import { join } from 'node:path';
import { DocumentKind } from '../../graph/vocabulary';
import type { Analysis } from '../../ingest/Analysis';
import { add, f1, fairCounts, NONE, type Relation } from './fairEval';
import { readRecords, type CausalRecord, type Range } from '../readRecords';
import { analyseAll } from '../analyseAll';

/** Each sentence of the Causal News Corpus's dev set, analysed as a report of its own. */
export async function causal(data: string): Promise<object> {
  const records = readRecords<CausalRecord>(join(data, 'causal/cnc-dev.jsonl'));
  const analyses = await analyseAll(
    records.map(({ text }) => text),
    { kind: DocumentKind.REPORT },
  );
  let [sentences, spans, exact] = [NONE, NONE, NONE];
  records.forEach(({ relations: truth }, i) => {
    const found = relationsOf(analyses[i]!);
    const [is, said] = [truth.length > 0, found.length > 0];
    sentences = add(sentences, {
      right: Number(is && said),
      spurious: Number(said && !is),
      missed: Number(is && !said),
    });
    spans = add(spans, fairCounts(truth, found));
    const right = truth.filter((a) =>
      found.some((b) => [a.cause, a.effect].join() === [b.cause, b.effect].join()),
    ).length;
    exact = add(exact, { right, spurious: found.length - right, missed: truth.length - right });
  });
  return { sentences: records.length, sentenceF1: f1(sentences), spanF1: f1(spans), exactRelationF1: f1(exact) };
}

export function relationsOf({ CausalRelation = [], Mention = [], Signal = [] }: Analysis): Relation[] {
  const range = ({ start, end }: { start: number; end: number }): Range => [start, end];
  const mention = (id: string): Range => range(Mention.find((each) => each.id === id)!);
  return CausalRelation.map(({ id, cause, effect }) => ({
    cause: mention(cause),
    effect: mention(effect),
    signals: Signal.filter(({ relation }) => relation === id).map(range),
  }));
}
