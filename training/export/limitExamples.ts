import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { overlaps } from '../../bench/cuadMatch';
import { filerOf } from '../../bench/labelledContracts';
import { readRecords } from '../../bench/readRecords';
import { candidatesOf } from '../../ingest/contracts/categories/candidatesOf';
import { limitFeatures, mayStateLimit } from '../../ingest/contracts/limits/limitFeatures';
import { readStructure } from '../../ingest/contracts/readStructure';

type Labelled = { file: string; sentences: [start: number, end: number, ...labels: string[]][] };

/** The model-labelled and model-written sentences, and the others of the same contracts that pass the gate. */
export function* limitExamples(data: string): Generator<object> {
  const folder = join(require.resolve('clausal/package.json'), '../training/limits');
  for (const { file, sentences } of readRecords<Labelled>(join(folder, 'labels.jsonl'))) {
    const structure = readStructure(readFileSync(join(data, 'contracts', file), 'utf8'));
    for (const candidate of candidatesOf(structure)) {
      const { start, end } = structure.sentences[candidate.index]!;
      const labels = sentences.find(([from, to]) => overlaps([start, end], [from, to]))?.slice(2);
      const gated = mayStateLimit(candidate);
      if (labels || gated) yield { group: filerOf(file), labels, gated, features: limitFeatures(candidate) };
    }
  }
  for (const line of readFileSync(join(folder, 'written.tsv'), 'utf8').trim().split('\n')) {
    const [labels = '', heading = '', words = ''] = line.split('\t');
    const sentence = { words, headings: [heading], leadIn: '' };
    yield {
      group: line,
      labels: labels.match(/\w+/g) ?? [],
      gated: mayStateLimit(sentence),
      features: limitFeatures(sentence),
    };
  }
}
