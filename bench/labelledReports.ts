import { join } from 'node:path';
import { splitOf, textsIn, type Split } from './labelledContracts';
import { readRecords } from './readRecords';

/** Texts that are not contracts: news articles, financial passages and annual reports' discussions. */
export function labelledReports(data: string, split: Split): string[] {
  const textsOf = (file: string): string[] => readRecords<{ text: string }>(join(data, file)).map(({ text }) => text);
  return [
    ...textsOf('news/wikinews.jsonl').filter((text) => splitOf(text) === split),
    ...textsOf(`events/ecb-${split}.jsonl`),
    ...textsOf(`causal/fincausal-${split}.jsonl`),
    ...textsIn(join(data, 'reports'))
      .filter(({ name }) => splitOf(name.split('-', 2).join()) === split)
      .map(({ text }) => text),
  ];
}
