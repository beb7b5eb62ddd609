import { join } from 'node:path';
import sortBy from 'lodash/sortBy';
import { cuadMatch, cuadWords, overlaps } from '../../bench/cuadMatch';
import { embeddedContract } from '../../bench/embeddedContract';
import { labelledCategories, type LabelledSentence } from '../../bench/labelledCategories';
import { cuadContracts, filerOf, splitOf, textsIn, type CuadRecord } from '../../bench/labelledContracts';
import { CUAD_CATEGORIES } from '../../graph/categoryNames';
import { digest } from '../../graph/ids';
import type { Embed } from '../../inference/loadEncoder';
import { candidatesOf } from '../../ingest/contracts/categories/candidatesOf';
import { sentenceFeatures } from '../../ingest/contracts/categories/sentenceFeatures';
import { base64 } from './base64';
import { writtenContracts } from './writtenClauses';

interface Contract {
  file: string;
  text: string;
  labels?: CuadRecord['labels'];
  sentences?: LabelledSentence[];
  /** The added categories are measured on it, so it teaches only what CUAD says of it. */
  heldOut?: boolean;
}

/** How many contracts are taken from each folder that CUAD does not cover. */
const SAMPLE = {
  'edgar/employment': 400,
  'edgar/severance': 70,
  nda: 110,
  'edgar/construction': 6,
  'edgar/credit': 6,
  'edgar/incentive': 10,
  'edgar/retirement-plan': 8,
  'edgar/software-license': 15,
};

function contractsIn(data: string): Contract[] {
  const labelled = labelledCategories();
  const filed = [
    ...cuadContracts(data, 'train').map((each) => ({ ...each, file: `cuad/${each.file}` })),
    ...Object.entries(SAMPLE).flatMap(([folder, most]) => {
      const all = textsIn(join(data, 'contracts', folder)).map(({ name, text }) => ({
        file: `${folder}/${name}`,
        text,
      }));
      return sortBy(all, ({ file }) => digest(file))
        .filter(({ file }) => splitOf(filerOf(file)) === 'train')
        .slice(0, most);
    }),
  ];
  return [
    ...filed.map((each) =>
      splitOf(filerOf(each.file)) === 'dev'
        ? { ...each, heldOut: true }
        : { ...each, sentences: labelled.get(each.file) },
    ),
    ...writtenContracts(),
  ];
}

/** Each contract's candidates, with their features, their model labels and the CUAD labels that they touch. */
export async function categoryExamples(data: string, embed: Embed): Promise<object[]> {
  const examples: object[] = [];
  for (const { file, text, labels, sentences: labelled, heldOut = false } of contractsIn(data)) {
    const { structure, embedded } = await embeddedContract(text, embed);
    const spans = CUAD_CATEGORIES.flatMap((name) =>
      (labels?.[name]?.spans ?? []).map((range) => ({ name, range, words: cuadWords(text.slice(...range)) })),
    );
    const sentences = candidatesOf(structure).map((candidate) => {
      const { start, end, text: own } = structure.sentences[candidate.index]!;
      const { words, setting, vector } = sentenceFeatures(candidate, embedded);
      const ownWords = cuadWords(own);
      const touched = spans.flatMap((span, i) => {
        if (cuadMatch(ownWords, span.words)) return { span: i, how: 'matches' };
        return overlaps([start, end], span.range) ? { span: i, how: 'overlaps' } : [];
      });
      const read = labelled?.find((each) => overlaps([start, end], [each.start, each.end]))?.names;
      return { candidate, start, end, words, setting, vector: base64(vector), touched, read };
    });
    examples.push({ file, filer: filerOf(file), heldOut, spans: spans.map(({ name }) => name), sentences });
  }
  return examples;
}
