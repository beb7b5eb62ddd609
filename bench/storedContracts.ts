import { join, relative } from 'node:path';
import type { Findings } from '../corpus/facts/Findings';
import { getOne } from '../graph/lookup';
import type { Node } from '../graph/model';
import type { Store } from '../graph/Store';
import type { Vectors } from '../inference/vectors';
import { maskedSentences, type ContractReading } from '../ingest/contracts/readContract';
import { readStructure } from '../ingest/contracts/readStructure';
import { filerOf, splitOf, type CuadRecord, type Split } from './labelledContracts';
import { readRecords } from './readRecords';

export type PublicContract = Node<'Contract'> & {
  /** From the data's `contracts` folder. */
  file: string;
  /** As its data set has it. */
  type: string;
  /** The filers of the probes' contracts are neither trained nor tuned on. */
  split: Split | 'probe';
};

export interface Reread {
  reading: Pick<ContractReading, 'flow' | 'sentences' | 'clauses' | 'elements'>;
  vectors: Vectors;
}

/** The public contracts that a database holds, in the order in which panels take them. */
export async function publicContracts(data: string, store: Store): Promise<PublicContract[]> {
  const folder = join(data, 'contracts');
  const cuad = new Map(
    readRecords<CuadRecord>(join(folder, 'cuad/labels.jsonl')).map((each) => [`cuad/${each.file}`, each]),
  );
  const probed = new Set(
    ['planted', 'flipped']
      .flatMap((kind) => readRecords<{ file: string }>(join(data, `probes/${kind}-clauses.jsonl`)))
      .map(({ file }) => filerOf(file)),
  );
  return (await store.find('Contract', { order: [['fingerprint', 'asc']] })).map((contract) => {
    const file = relative(folder, contract.source);
    return {
      ...contract,
      file,
      type: cuad.get(file)?.type ?? file.split('/').at(-2)!,
      split: probed.has(filerOf(file)) ? 'probe' : (cuad.get(file)?.split ?? splitOf(filerOf(file))),
    };
  });
}

/** A stored contract's sentences as the models read them. It spares tagging and embedding them again. */
export async function reread(store: Store, id: string): Promise<Reread> {
  const { elements } = JSON.parse((await getOne(store, 'Findings', id))!.found) as Findings;
  const structure = readStructure((await getOne(store, 'Content', id))!.text);
  return {
    reading: { ...structure, elements, sentences: maskedSentences(structure, elements) },
    vectors: (await getOne(store, 'Vectors', id))!.data,
  };
}
