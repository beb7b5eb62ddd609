import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { labelledContracts } from '../../bench/labelledContracts';
import type { Embed } from '../../inference/loadEncoder';
import { readStructure } from '../../ingest/contracts/readStructure';
import { namesOf } from '../../ingest/contracts/types/namesOf';
import { typeFeatures } from '../../ingest/contracts/types/typeFeatures';

function written<T = { type?: string; titles: string[]; text: string }>(file: string): T[] {
  const path = join(require.resolve('clausal/package.json'), '../training/types', file);
  return parse(readFileSync(path, 'utf8')) as T[];
}

/** Public and model-written contracts. Those of one group resemble each other, and are held out together. */
export async function typeExamples(data: string, embed: Embed): Promise<object[]> {
  const amendments = written<string>('amendments.yaml');
  const contracts = [
    ...labelledContracts(data, 'train').map(({ filer, ...contract }) => ({ ...contract, group: filer })),
    ...[...written('shortContracts.yaml'), ...written('otherKinds.yaml')].flatMap(({ type = 'other', titles, text }) =>
      [
        ...titles.map((title) => ({ set: 'written', text: `${title.toUpperCase()}\n\n${text}` })),
        ...amendments.map((each, i) => ({
          set: 'amendment',
          text: each.replaceAll('TITLE', titles[i % titles.length]!),
        })),
      ].map((each) => ({ ...each, type, group: titles[0] })),
    ),
  ];
  const examples: object[] = [];
  for (const { text, ...contract } of contracts) {
    const structure = readStructure(text);
    const { vector, ...words } = await typeFeatures(structure, embed);
    examples.push({ ...contract, names: namesOf(structure), ...words, vector: [...vector] });
  }
  return examples;
}
