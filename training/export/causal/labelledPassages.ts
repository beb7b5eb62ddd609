import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import memoize from 'lodash/memoize';
import { readRecords, type Range } from '../../../bench/readRecords';
import type { Marked } from './Marked';

/** Neighbouring sentences of a file, or of one of its records. A sentence's marks count from its own start. */
interface LabelledPassage {
  file: string;
  record?: number;
  sentences: (Omit<Marked, 'text' | 'before'> & { range: Range })[];
}

const HELD_OUT_ONE_IN = 14;

/** Model-labelled passages of news and filings. */
export function labelledPassages(data: string, split: 'train' | 'held-out'): Marked[][] {
  const textsOf = memoize((file: string): string[] =>
    file.endsWith('.jsonl')
      ? readRecords<{ text: string }>(join(data, file)).map(({ text }) => text)
      : [readFileSync(join(data, file), 'utf8')],
  );
  return readRecords<LabelledPassage>('training/causal/labels.jsonl')
    .filter((_, i) => (i % HELD_OUT_ONE_IN === 0) === (split === 'held-out'))
    .map(({ file, record = 0, sentences }) => {
      const texts = sentences.map(({ range }) => textsOf(file)[record]!.slice(...range));
      return sentences.map((marks, i) => ({ ...marks, text: texts[i]!, before: texts[i - 1] }));
    });
}
