import { labelledContracts } from '../../bench/labelledContracts';
import type { Embed } from '../../inference/loadEncoder';
import { readStructure } from '../../ingest/contracts/readStructure';
import { namesOf } from '../../ingest/contracts/types/namesOf';
import { typeFeatures } from '../../ingest/contracts/types/typeFeatures';
import { writtenOpenings } from './writtenOpenings';

/** Public and model-written contracts. Those of one group resemble each other, and are held out together. */
export async function typeExamples(data: string, embed: Embed): Promise<object[]> {
  const contracts = [
    ...labelledContracts(data, 'train').map(({ filer, ...contract }) => ({ ...contract, group: filer })),
    ...writtenOpenings(),
  ];
  const examples: object[] = [];
  for (const { text, ...contract } of contracts) {
    const structure = readStructure(text);
    const { vector, ...words } = await typeFeatures(structure, embed);
    examples.push({ ...contract, names: namesOf(structure), ...words, vector: [...vector] });
  }
  return examples;
}
