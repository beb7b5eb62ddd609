import { deleteWhere, upsert } from '../../graph/changes';
import { eq } from '../../graph/filter';
import type { Node } from '../../graph/model';
import type { Change } from '../../graph/Store';
import { SentenceKind, TypeSource } from '../../graph/vocabulary';
import { markStale } from '../Stage';

/** The type to give a contract that should have none. */
export const UNKNOWN_TYPE = 'unknown';

export type Typed = Pick<Node<'Contract'>, 'contractType' | 'typeSource' | 'typeConfidence'>;

/** A contract's type before any correction or match: as given, else as detected. */
export function ownType({
  givenType,
  detectedType,
  detectedConfidence,
}: Pick<Node<'Contract'>, 'givenType' | 'detectedType' | 'detectedConfidence'>): Typed {
  return givenType === null
    ? { contractType: detectedType, typeSource: TypeSource.DETECTED, typeConfidence: detectedConfidence }
    : {
        contractType: givenType === UNKNOWN_TYPE ? null : givenType,
        typeSource: TypeSource.GIVEN,
        typeConfidence: null,
      };
}

/** The changes that give a stored contract a type. Its scores against the old type go with it. */
export function retyping(
  { id, contractType: old }: Pick<Node<'Contract'>, 'id' | 'contractType'>,
  type: Typed,
  parts: { Sentence: Pick<Node<'Sentence'>, 'id' | 'kind'>[]; Clause: { id: string }[] },
): Change[] {
  const { contractType } = type;
  if (contractType === old) return [upsert('Contract', [{ id, ...type }])];
  return [
    upsert('ContractType', contractType === null ? [] : [{ id: contractType }]),
    upsert('Contract', [{ id, ...type, scoredAgainst: null }]),
    upsert(
      'Clause',
      parts.Clause.map(({ id }) => ({ id, contractType, rarity: null, rarestSentence: null, repeatOf: null })),
    ),
    upsert(
      'Sentence',
      parts.Sentence.map(({ id, kind }) => ({
        id,
        likelihood: null,
        rarity: null,
        kind: kind === SentenceKind.TEMPLATED ? kind : null,
      })),
    ),
    deleteWhere('Deviation', eq('contract', id)),
    markStale('contractType', [old, contractType]),
  ];
}
