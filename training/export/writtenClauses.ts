import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import chunk from 'lodash/chunk';
import sortBy from 'lodash/sortBy';
import type { LabelledSentence } from '../../bench/labelledCategories';
import type { CategoryName } from '../../graph/categoryNames';
import { digest } from '../../graph/ids';

const CLAUSES_A_CONTRACT = 10;

/** The model-written clauses dealt into short contracts, each once with headings and once without. */
export function writtenContracts(): { file: string; text: string; sentences: LabelledSentence[] }[] {
  const path = join(require.resolve('clausal/package.json'), '../training/categories/written.txt');
  const lines = readFileSync(path, 'utf8').match(/^[^#\n].*/gm)!;
  return chunk(sortBy(lines, digest), CLAUSES_A_CONTRACT).flatMap((clauses, number) =>
    ['headed', 'plain'].map((style) => {
      let text = 'AGREEMENT\n\nThe parties agree as follows.';
      const sentences = clauses.map((clause, i) => {
        const [names = '', heading, words = ''] = clause.split('|').map((each) => each.trim());
        text += `\n\n${i + 1}. ${style === 'headed' ? `${heading}\n\n` : ''}${words}`;
        const labels = (names ? names.split('; ') : []) as CategoryName[];
        return { start: text.length - words.length, end: text.length, names: labels };
      });
      return { file: `written/${number}-${style}`, text, sentences };
    }),
  );
}
