import chunk from 'lodash/chunk';
import groupBy from 'lodash/groupBy';
import isMatch from 'lodash/isMatch';
import sortBy from 'lodash/sortBy';
import { and, isIn, present } from '../../graph/filter';
import { getMany } from '../../graph/lookup';
import type { Node } from '../../graph/model';
import type { Store } from '../../graph/Store';
import { TypeSource } from '../../graph/vocabulary';
import type { Similarity } from '../../inference/loadSimilarity';
import type { Vectors } from '../../inference/vectors';
import type { Stage } from '../Stage';
import { incomparable } from '../storedVectors';
import { nearestTypes } from './nearestTypes';
import { ownType, retyping, type Typed } from './retyping';

const NAMED = [TypeSource.GIVEN, TypeSource.CORRECTED];
const UNNAMED = [TypeSource.DETECTED, TypeSource.MATCHED];
const EXAMPLES_A_TYPE = 256;
const CONTRACTS_A_BATCH = 100;
const KEYS = [
  'id',
  'fingerprint',
  'contractType',
  'typeSource',
  'typeConfidence',
  'givenType',
  'detectedType',
  'detectedConfidence',
] as const;

/** A user has said which type it is. */
export function isExample({ typeSource, contractType }: Node<'Contract'>): boolean {
  return NAMED.includes(typeSource) && contractType !== null;
}

/** Gives a contract whose type nobody has named that of an example which it resembles, and takes it back when that goes. */
export const matchTypes: Stage = async (store, marks, similarity) => {
  const all = marks('examples').length > 0;
  if (!all && marks('contract').length === 0) return;
  const named = await namedContracts(store);
  if (!all && named.length === 0) return;
  const open = await store.find('Contract', {
    where: and(isIn('typeSource', UNNAMED), all ? undefined : isIn('id', marks('contract'))),
    select: KEYS,
  });
  if (open.length === 0) return;

  const examples = await withProfiles(store, named);
  const contracts = await withProfiles(store, open);
  const matches = await nearestTypes(contracts, examples, similarity);
  const changed = contracts
    .map((contract, i) => ({ contract, type: matches[i] ?? ownType(contract) }))
    .filter(({ contract, type }) => !isMatch(contract, type));

  for (const batch of chunk(changed, CONTRACTS_A_BATCH)) {
    const where = isIn(
      'contract',
      batch.flatMap(({ contract, type }) => (contract.contractType === type.contractType ? [] : contract.id)),
    );
    const sentences = groupBy(await store.find('Sentence', { where, select: ['id', 'contract', 'kind'] }), 'contract');
    const clauses = groupBy(await store.find('Clause', { where, select: ['id', 'contract'] }), 'contract');
    await store.write(
      batch.flatMap(({ contract, type }) =>
        retyping(contract, type, { Sentence: sentences[contract.id] ?? [], Clause: clauses[contract.id] ?? [] }),
      ),
    );
  }
};

/** The type that a contract which is not stored would be matched to. */
export async function typeAmongExamples(
  store: Store,
  similarity: Similarity,
  contract: Node<'Contract'>,
  profile: Vectors,
): Promise<Typed | undefined> {
  const examples = await withProfiles(store, await namedContracts(store));
  return (await nearestTypes([{ ...contract, profile }], examples, similarity))[0];
}

async function namedContracts(store: Store): Promise<Pick<Node<'Contract'>, (typeof KEYS)[number]>[]> {
  const named = await store.find('Contract', {
    where: and(isIn('typeSource', NAMED), present('contractType')),
    select: KEYS,
  });
  const byType = groupBy(sortBy(named, 'contractType', 'fingerprint', 'id'), ({ contractType }) => `=${contractType}`);
  return Object.values(byType).flatMap((each) => each.slice(0, EXAMPLES_A_TYPE));
}

async function withProfiles<T extends { id: string }>(
  store: Store,
  contracts: T[],
): Promise<(T & { profile: Int8Array })[]> {
  const leftOut = await incomparable(store);
  const profiles = await getMany(
    store,
    'Profile',
    contracts.flatMap(({ id }) => (leftOut.has(id) ? [] : id)),
  );
  return contracts.flatMap((contract) =>
    profiles.has(contract.id) ? { ...contract, profile: profiles.get(contract.id)!.data } : [],
  );
}
