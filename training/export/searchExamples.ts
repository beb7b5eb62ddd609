import { join } from 'node:path';
import { readRecords } from '../../bench/readRecords';
import type { Embed } from '../../inference/loadEncoder';
import { wordFeatures } from '../../ingest/contracts/wordFeatures';
import { base64 } from './base64';

interface Searched {
  file: string;
  sentences: { start: number; searches: string[] }[];
}

/** Model-written searches, each with the place of a sentence that answers it. */
export async function searchExamples(embed: Embed): Promise<object[]> {
  const examples: object[] = [];
  for (const { file, sentences } of readRecords<Searched>(join(__dirname, '../../../training/search/searches.jsonl')))
    for (const { start, searches } of sentences)
      for (const text of searches)
        examples.push({ file, start, words: wordFeatures(text), vectors: base64(await embed([text])) });
  return examples;
}
