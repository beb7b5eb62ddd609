import groupBy from 'lodash/groupBy';
import sortBy from 'lodash/sortBy';
import { nearestTypes } from '../corpus/types/nearestTypes';
import { digest } from '../graph/ids';
import { DocumentKind } from '../graph/vocabulary';
import { loadSimilarity } from '../inference/loadSimilarity';
import { analyseAll } from './analyseAll';
import { cuadContracts } from './labelledContracts';

const EXAMPLES = 3;

/**
 * Each of CUAD's types in turn is taken for a user's own, with three training contracts as its examples, and the dev
 * contracts are matched to it. The classifier is left out, as it would know nothing of a user's type.
 */
export async function userTypes(data: string): Promise<object> {
  const byType = groupBy(
    sortBy(cuadContracts(data, 'train'), ({ file }) => digest(file)),
    'type',
  );
  const [examples, dev] = [
    Object.values(byType).flatMap((each) => each.slice(0, EXAMPLES)),
    cuadContracts(data, 'dev'),
  ];
  const all = [...examples, ...dev];
  const analyses = await analyseAll(
    all.map(({ text }) => text),
    { kind: DocumentKind.CONTRACT },
  );
  const profiled = all.map(({ type }, i) => ({
    contractType: type,
    detectedType: null,
    profile: analyses[i]!.Profile![0]!.data,
  }));

  const similarity = await loadSimilarity();
  let [right, matched] = [0, 0];
  for (const [type, own] of Object.entries(groupBy(profiled.slice(0, examples.length), 'contractType'))) {
    const matches = await nearestTypes(profiled.slice(examples.length), own, similarity);
    matched += matches.filter(Boolean).length;
    right += dev.filter((contract, i) => matches[i] && contract.type === type).length;
  }
  return { contracts: dev.length, precision: right / matched, recall: right / dev.length };
}
