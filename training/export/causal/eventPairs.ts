import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import countBy from 'lodash/countBy';
import sortBy from 'lodash/sortBy';
import { areSame, ecbMentions, storyMentions, type KnownMention } from '../../../bench/causal/knownEvents';
import { readRecords } from '../../../bench/readRecords';
import { DAY_MS } from '../../../corpus/events/bounds';
import { FEATURES, pairFeatures } from '../../../corpus/events/pairFeatures';
import { mayBeSame, weightBy } from '../../../corpus/events/sameEvent';
import type { Weight } from '../../../corpus/events/seenFrom';
import { weightsOf } from '../../../inference/shippedModel';
import { reportSentences } from '../../../ingest/reports/reportSentences';
import { termsOf } from '../../../ingest/reports/terms';
import { judgedPairs } from './judgedPairs';
import { worlds } from './stories';

const COMMON_TERMS = 3000;

/** Writes the model's list of common terms. Then the features' names, and a row for each pair that the model would meet. */
export async function eventPairs(data: string): Promise<object[]> {
  const commonest = commonestTerms(data);
  writeFileSync(weightsOf('same-event', 'terms.txt'), commonest.join('\n'));
  const weightOf = weightBy(commonest);
  const judged = (await judgedPairs(data)).filter(({ a, b }) => mayBeSame(a, b));
  return [
    FEATURES,
    ...judged.map(({ a, b, same }) => ({ set: 'judged', same, features: pairFeatures(a, b, weightOf) })),
    ...pairRows(await storyMentions('train'), await ecbMentions(data, 'train'), weightOf),
  ];
}

function pairRows(stories: KnownMention[][], topics: KnownMention[][], weightOf: Weight): object[] {
  const rows = (set: string, these: KnownMention[], those: KnownMention[]): object[] =>
    these.flatMap((a, i) =>
      (these === those ? these.slice(0, i) : those).flatMap((b) => {
        const same = mayBeSame(a, b) ? areSame(a, b) : undefined;
        return same === undefined ? [] : { set, same, features: pairFeatures(a, b, weightOf) };
      }),
    );
  const atOnce = stories.map(fromDayZero);
  return [
    ...topics.flatMap((topic) => rows('ecb', topic, topic)),
    ...stories.flatMap((world) => rows('stories', world, world)),
    // An archive has far more look-alikes than one world does, so the worlds are also laid over each other.
    ...atOnce.flatMap((world, i) => atOnce.slice(0, i).flatMap((other) => rows('strangers', world, other))),
  ];
}

function fromDayZero(world: KnownMention[]): KnownMention[] {
  const first = Math.min(...world.map(({ source }) => source.day ?? Infinity));
  const day = (date: string | null): string | null =>
    date?.length === 10 ? new Date(Date.parse(date) - first * DAY_MS).toISOString().slice(0, 10) : null;
  return world.map(({ source, earliest, latest, newsOn, ...mention }) => ({
    ...mention,
    earliest: day(earliest),
    latest: day(latest),
    newsOn: day(newsOn),
    source: { ...source, day: source.day === null ? null : source.day - first },
  }));
}

function commonestTerms(data: string): string[] {
  const texts = [
    ...['news/wikinews.jsonl', 'causal/fincausal-unlabelled.jsonl'].flatMap((file) =>
      readRecords<{ text: string }>(join(data, file)).map(({ text }) => text),
    ),
    ...readdirSync(join(data, 'reports'))
      .slice(0, 8)
      .map((name) => readFileSync(join(data, 'reports', name), 'utf8')),
  ];
  const written = worlds('causal').flatMap(({ articles }) => articles.flatMap(({ sentences }) => sentences));
  // The written news is short, and is most like what is joined.
  const sentences = [...texts.flatMap((text) => reportSentences(text)), ...written, ...written, ...written];
  const counts = Object.entries(countBy(sentences.flatMap(({ text }) => termsOf(text))));
  return sortBy(counts, ([, count]) => -count, '0')
    .slice(0, COMMON_TERMS)
    .map(([term]) => term);
}
