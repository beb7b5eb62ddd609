import { typeAmongExamples } from '../../corpus/types/matchTypes';
import { ownType } from '../../corpus/types/retyping';
import { contractNodes } from '../../graph/lookup';
import type { Node } from '../../graph/model';
import type { Store } from '../../graph/Store';
import { DocumentKind } from '../../graph/vocabulary';
import type { Given } from '../../ingest/Analysis';
import { isFailure, type Failure, type Input } from '../../ingest/Input';
import type { ModelPool } from '../../ingest/ModelPool';
import { checked, tooLong } from '../../ingest/read/checked';
import { failureOf } from '../../ingest/read/failureOf';
import { DRAFT } from '../../ingest/readDraft';
import { BadQuestion } from '../BadQuestion';
import { requireComparable } from '../requireComparable';

/** About 700 pages. A review holds up the other questions that need a model, so it is bounded more tightly than ingest. */
export const LONGEST_DRAFT = 2_000_000;

const WHOLES = ['Contract', 'Content', 'Vectors', 'Wordings'] as const;
const PARTS = [
  'Part',
  'Line',
  'Clause',
  'Sentence',
  'Element',
  'Definition',
  'CrossReference',
  'Topic',
  'Obligation',
  'Category',
] as const;

/** The nodes of the contract under review, in reading order. They need not be stored. */
export type Draft = { [L in (typeof WHOLES | typeof PARTS)[number]]: Node<L>[] };

/** Analyses a text as ingest would, and writes nothing. */
export async function analysedDraft(
  store: Store,
  models: ModelPool,
  read: Input | Failure,
  { contractType }: Given,
): Promise<Draft> {
  const isLong = !isFailure(read) && read.text.length > LONGEST_DRAFT;
  const input = isFailure(read)
    ? read
    : isLong
      ? failureOf(read.source, tooLong(LONGEST_DRAFT, 'characters'))
      : checked(read);
  if (isFailure(input)) throw new BadQuestion(`Cannot review ${input.source}. ${input.cause} ${input.remedy}`);
  const analysis = await models.analyse({ ...input, id: DRAFT }, { kind: DocumentKind.CONTRACT, contractType });
  const contract = analysis.Contract![0]!;
  const matched = contractType
    ? undefined
    : await typeAmongExamples(store, models, contract, analysis.Profile![0]!.data);
  return { ...(analysis as Draft), Contract: [{ ...contract, ...matched }] };
}

export async function storedDraft(store: Store, id: string, { contractType }: Given): Promise<Draft> {
  const draft = await contractNodes(store, id, [...WHOLES, ...PARTS]);
  if (WHOLES.some((label) => draft[label].length === 0)) throw new BadQuestion(`No contract has the id "${id}".`);
  await requireComparable(store, [id]);
  const contract = draft.Contract[0]!;
  return {
    ...draft,
    Contract: [{ ...contract, ...(contractType && ownType({ ...contract, givenType: contractType })) }],
  };
}
