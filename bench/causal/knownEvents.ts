import { join } from 'node:path';
import groupBy from 'lodash/groupBy';
import maxBy from 'lodash/maxBy';
import { candidatesOf, type Candidate } from '../../corpus/events/Candidate';
import type { Node } from '../../graph/model';
import { DocumentKind } from '../../graph/vocabulary';
import type { Analysis } from '../../ingest/Analysis';
import type { Input } from '../../ingest/Input';
import { worlds } from '../../training/export/causal/stories';
import { analyseAll } from '../analyseAll';
import { readRecords, type Range } from '../readRecords';

/** A mention that the product found, with the true happenings that it may stand for. The first is the likeliest. */
export type KnownMention = Candidate & { truth: string[] };

type Article = Pick<Input, 'text' | 'title' | 'date'> & {
  group: string;
  truthOf: (mention: Node<'Mention'>) => string[];
};

interface EcbRecord {
  story: string;
  text: string;
  mentions: { span: Range; event: string }[];
}

/** By topic, which holds two look-alike stories. ECB+ marks trigger words, so a phrase stands for those in it. */
export function ecbMentions(data: string, split: 'train' | 'dev'): Promise<KnownMention[][]> {
  return knownMentions(
    readRecords<EcbRecord>(join(data, `events/ecb-${split}.jsonl`)).map(({ story, text, mentions }) => ({
      text,
      group: story.split('-')[0]!,
      truthOf: ({ start, end }) =>
        mentions
          .filter(({ span }) => span[0] >= start && span[1] <= end)
          .sort((a, b) => a.span[0] - b.span[0])
          .map(({ event }) => event),
    })),
  );
}

/** By world of the model-written news. */
export function storyMentions(split: 'train' | 'held-out'): Promise<KnownMention[][]> {
  const articles = [...worlds('causal'), ...worlds('events')]
    .filter(({ heldOut }) => heldOut === (split === 'held-out'))
    .flatMap((world) =>
      world.articles.map(({ title, date, sentences }): Article => {
        let text = '';
        const marked = sentences.flatMap((sentence) => {
          const offset = text.length;
          text += `${sentence.text}\n\n`;
          return Array.from(sentence.happenings, ([name, [from, to]]) => ({
            name,
            range: [offset + from, offset + to] as Range,
          }));
        });
        const truthOf: Article['truthOf'] = (mention) => {
          const best = maxBy(marked, ({ range }) => sharedOf(mention, range));
          return best && sharedOf(mention, best.range) >= 0.5 ? [`${world.name} ${best.name}`] : [];
        };
        return { text, title, date, group: world.name, truthOf };
      }),
    );
  return knownMentions(articles);
}

async function knownMentions(articles: Article[]): Promise<KnownMention[][]> {
  const inputs = articles.map(({ text, title, date }) => ({ text, title, date }));
  const analyses = await analyseAll(inputs, { kind: DocumentKind.REPORT });
  const known = articles.flatMap(({ group, truthOf }, i) =>
    candidatesIn(analyses[i]!).map((each) => ({
      group,
      mention: { ...each, truth: truthOf(analyses[i]!.Mention![each.row]!) },
    })),
  );
  const labelled = known.filter(({ mention }) => mention.truth.length > 0);
  return Object.values(groupBy(labelled, 'group')).map((group) => group.map(({ mention }) => mention));
}

/** How much of what either covers, both do. */
export function sharedOf({ start, end }: Node<'Mention'>, [from, to]: Range): number {
  return (Math.min(to, end) - Math.max(from, start)) / (Math.max(to, end) - Math.min(from, start));
}

export function candidatesIn({ Report, Subject, Vectors, Mention }: Analysis): Candidate[] {
  return Subject ? candidatesOf(Report![0]!, Subject[0]!, Vectors![0]!.data, Mention!) : [];
}

/** Undefined where a phrase holds several happenings and the two share one that is not the first of each. */
export function areSame({ truth: a }: KnownMention, { truth: b }: KnownMention): boolean | undefined {
  return a[0] === b[0] ? true : a.some((event) => b.includes(event)) ? undefined : false;
}
