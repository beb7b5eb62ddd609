import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { labelledContracts } from '../../bench/labelledContracts';
import type { Embed } from '../../inference/loadEncoder';
import { readStructure } from '../../ingest/contracts/readStructure';
import { namesOf } from '../../ingest/contracts/types/namesOf';
import { typeFeatures } from '../../ingest/contracts/types/typeFeatures';

function written(file: string): { type?: string; titles: string[]; text: string }[] {
  const path = join(require.resolve('clausal/package.json'), '../training/types', file);
  return parse(readFileSync(path, 'utf8')) as ReturnType<typeof written>;
}

/** Public and model-written contracts. Those of one group resemble each other, and are held out together. */
export async function typeExamples(data: string, embed: Embed): Promise<object[]> {
  const contracts = [
    ...labelledContracts(data, 'train').map(({ filer, ...contract }) => ({ ...contract, group: filer })),
    ...[...written('shortContracts.yaml'), ...written('otherKinds.yaml')].flatMap(({ type = 'other', titles, text }) =>
      titles.map((title) => ({ type, set: 'written', group: titles[0], text: `${title.toUpperCase()}\n\n${text}` })),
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
