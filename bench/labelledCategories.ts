import { join } from 'node:path';
import type { CategoryName } from '../graph/categoryNames';
import { readRecords } from './readRecords';

/** A model-labelled sentence. In a CUAD contract it is labelled for the added categories only. */
export interface LabelledSentence {
  start: number;
  end: number;
  names: CategoryName[];
  /** Only in the held-out sample, which is stratified: how many sentences this one stands for. */
  weight?: number;
}

/** By the contract's path under `contracts/`. */
export function labelledCategories(): Map<string, LabelledSentence[]> {
  const path = join(require.resolve('clausal/package.json'), '../training/categories/labels.jsonl');
  return new Map(
    readRecords<{ file: string; sentences: LabelledSentence[] }>(path).map(({ file, sentences }) => [file, sentences]),
  );
}
