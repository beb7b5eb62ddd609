import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Tag } from '../ingest/contracts/elements/tags';
import { splitOf, type Split } from './labelledContracts';
import { readRecords } from './readRecords';

export interface LabelledElements {
  file: string;
  text: string;
  amendment: boolean;
  template: boolean;
  /** A salary's note is its period, and a term's is the day that it ends. */
  spans: [tag: Tag, start: number, end: number, note?: string][];
}

const LABELS = join(dirname(require.resolve('clausal/package.json')), 'training/elements/labels.jsonl');

/** Model-labelled contracts. A seventh of the filers are held out of training. */
export function labelledElements(data: string, split?: Split): LabelledElements[] {
  return readRecords<Omit<LabelledElements, 'text'>>(LABELS)
    .filter(({ file }) => !split || splitOf(file.replace(/^.*\/|-.*/g, '')) === split)
    .map((record) => ({ ...record, text: readFileSync(join(data, 'contracts', record.file), 'utf8') }));
}
