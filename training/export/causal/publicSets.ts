import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import groupBy from 'lodash/groupBy';
import maxBy from 'lodash/maxBy';
import { readRecords, type CausalRecord, type Range } from '../../../bench/readRecords';
import { RelationKind, Stance } from '../../../graph/vocabulary';
import { reportSentences } from '../../../ingest/reports/reportSentences';
import type { Passage } from '../../../ingest/text/Range';
import type { Marked, MarkedRelation } from './Marked';

/** Much of FinCausal is a few machine-written notices with other names and sums. */
const MOST_OF_ONE_TEMPLATE = 10;

const overlap = ([start, end]: Range, sentence: Passage): number =>
  Math.min(end, sentence.end) - Math.max(start, sentence.start);
const inside = ([start, end]: Range, sentence: Passage): Range => [
  Math.max(start, sentence.start) - sentence.start,
  Math.min(end, sentence.end) - sentence.start,
];

/** The corpus gives no kinds or stances, so a third of its relations have model-labelled ones. */
export function newsCorpus(data: string): Marked[] {
  type Manner = Pick<MarkedRelation, 'kind' | 'stance'> & { record: number; relation: number };
  const manners = groupBy(readRecords<Manner>('training/causal/manners.jsonl'), 'record');
  return readRecords<CausalRecord>(join(data, 'causal/cnc-train.jsonl')).map(({ text, relations }, record) => ({
    text,
    relations: relations.map((spans, i) => ({ ...manners[record]?.find(({ relation }) => relation === i), ...spans })),
  }));
}

/** Its spans are whole clauses or sentences, and it marks only effects that have a figure. */
export function finCausal(data: string): Marked[] {
  const marked = readRecords<CausalRecord>(join(data, 'causal/fincausal-train.jsonl')).flatMap(
    ({ text, relations }) => {
      const sentences = reportSentences(text);
      const holding = (range: Range): Passage[] =>
        sentences.filter((each) => overlap(range, each) > Math.min(range[1] - range[0], each.text.length) / 2);
      return sentences.flatMap((sentence, i): Marked[] => {
        const before = sentences[i - 1];
        const has = (range: Range, each?: Passage): boolean => each !== undefined && holding(range).includes(each);
        const own = relations.find(({ cause, effect }) => has(cause, sentence) && has(effect, sentence));
        if (own) {
          const relation = { cause: inside(own.cause, sentence), effect: inside(own.effect, sentence) };
          return [{ text: sentence.text, relations: [relation], loose: true }];
        }
        const forward = relations.some(({ cause, effect }) => has(cause, before) && has(effect, sentence));
        const back = relations.some(({ cause, effect }) => has(effect, before) && has(cause, sentence));
        if (!forward && !back) return [];
        return [{ text: sentence.text, before: before?.text, link: { previous: forward ? 'cause' : 'effect' } }];
      });
    },
  );
  const templateOf = ({ text }: Marked): string => (text.match(/\b[a-z]{3,}\b/g) ?? []).slice(0, 5).join();
  return Object.values(groupBy(marked, templateOf)).flatMap((alike) => alike.slice(0, MOST_OF_ONE_TEMPLATE));
}

/** Sentences with a causal connective, or with one that is only temporal there. */
export function because(data: string): Marked[] {
  const folder = join(data, 'causal/because');
  return readdirSync(folder)
    .filter((name) => name.endsWith('.ann'))
    .flatMap((name) => {
      const uses = bratUses(readFileSync(join(folder, name), 'utf8'));
      const sentences = reportSentences(readFileSync(join(folder, name.replace(/ann$/, 'txt')), 'utf8'));
      return sentences.flatMap((sentence): Marked[] => {
        const here = uses.filter(({ signals }) => overlap(signals[0]!, sentence) > 0);
        const causal = here.filter(({ kind }) => kind);
        const whole = causal.every(({ cause, effect }) => [cause, effect].every((x) => x && overlap(x, sentence) > 0));
        if (here.length === 0 || !whole) return [];
        const relations = causal.map(({ cause, effect, signals, kind, stance }) => ({
          cause: inside(cause!, sentence),
          effect: inside(effect!, sentence),
          signals: signals.map((signal) => inside(signal, sentence)),
          kind,
          stance,
        }));
        const crossed = relations.some(({ cause, effect }) => cause[0] < effect[1] && effect[0] < cause[1]);
        return crossed ? [] : [{ text: sentence.text, relations }];
      });
    });
}

type Use = Partial<MarkedRelation> & { signals: Range[] };

function bratUses(annotations: string): Use[] {
  const rows = annotations.split('\n').map((line) => line.split('\t'));
  const spans = new Map(
    rows.map(([id, body = '']) => [id, Array.from(body.matchAll(/(\d+) (\d+)/g), ([, a, b]): Range => [+a!, +b!])]),
  );
  return rows.flatMap(([id = '', body = '']): Use[] => {
    if (!id.startsWith('E')) return [];
    const parts = body.split(' ').map((part) => part.split(':'));
    const [type, connective] = parts[0]!;
    const span = (role: string): Range | undefined =>
      maxBy(spans.get(parts.find(([name]) => name === role)?.[1] ?? '') ?? [], ([start, end]) => end - start);
    const is = (attribute: string): boolean => rows.some(([, said]) => said === attribute);
    const use = { signals: spans.get(connective)!, cause: span('Cause'), effect: span('Effect') };
    if (type === 'NonCausal') return [use];
    if (is(`Hypothetical ${id}`)) return [{ ...use, kind: RelationKind.CONDITION, stance: Stance.HEDGED }];
    if (is(`Degree ${id} Inhibit`)) return [{ ...use, kind: RelationKind.PREVENTION }];
    return [{ ...use, kind: type === 'Purpose' ? RelationKind.PURPOSE : RelationKind.CAUSE }];
  });
}
