import { join } from 'node:path';
import mapValues from 'lodash/mapValues';
import sortBy from 'lodash/sortBy';
import uniqBy from 'lodash/uniqBy';
import { Peers } from '../../corpus/rarity/Peers';
import { storedVectors } from '../../corpus/storedVectors';
import { and, eq, present } from '../../graph/filter';
import { getOne } from '../../graph/lookup';
import type { Node } from '../../graph/model';
import { concatenate } from '../../inference/vectors';
import { readRecords } from '../readRecords';
import { outlierFactors, textRank } from './baselines';
import { inHosts } from './hosts';
import { withCopy, type Bench } from './withCopy';

interface Planted {
  file: string;
  after: number;
  text: string;
  kind: 'topic' | 'twist' | 'usual';
}

const RAREST = 5;

/** How many planted sentences are the rarest of one of their host's five rarest clauses, by each score. */
export function planted(data: string, db?: string): Promise<object> {
  const probes = readRecords<Planted>(join(data, 'probes/planted-clauses.jsonl'));
  return withCopy(db, async (bench) => {
    const none = (): Record<Planted['kind'], number> => ({ topic: 0, twist: 0, usual: 0 });
    const found = { probes: none(), scored: none(), rarity: none(), likelihood: none(), textRank: none(), lof: none() };
    const edits = inHosts(bench, data, probes, ({ after, text }, lines) => [
      `${lines.slice(0, after).join('')}\n`,
      text,
      `\n\n${lines.slice(after).join('')}`,
    ]);
    for await (const { probe, host, start, end } of edits) {
      const where = and(eq('contract', host), present('row'));
      const sentences = await bench.store.find('Sentence', { where, order: [['row', 'asc']] });
      const isPlanted = (sentence: Node<'Sentence'>): boolean => sentence.start < end && sentence.end > start;
      const hits = mapValues(await scoresOf(bench, host, sentences), (scores) => {
        const ordered = sortBy(sentences, ({ row }) => -scores[row!]!);
        return uniqBy(ordered, 'clause').slice(0, RAREST).some(isPlanted);
      });
      for (const [name, hit] of Object.entries({ probes: true, scored: sentences.some(isPlanted), ...hits }))
        found[name as keyof typeof found][probe.kind] += Number(hit);
    }
    return found;
  });
}

/** By row. Higher is rarer. */
async function scoresOf(
  { store, models }: Bench,
  host: string,
  sentences: Node<'Sentence'>[],
): Promise<Record<string, number[]>> {
  const contract = (await getOne(store, 'Contract', host))!;
  const { peers } = (await Peers.of(store, contract.contractType)).comparisonFor(contract);
  const vectors = await storedVectors(store, [host, ...peers.map(({ id }) => id)]);
  const own = vectors.get(host)!;
  return {
    rarity: sentences.map(({ rarity }) => rarity!),
    likelihood: sentences.map(({ likelihood }) => -likelihood!),
    textRank: (await textRank(models, own)).map((rank) => -rank),
    lof: await outlierFactors(models, own, concatenate(peers.map(({ id }) => vectors.get(id)!))),
  };
}
