import type { ContractCoverQuery } from '../../api/operations';

interface Asked {
  document: { __typename: string } | null;
}

export type ContractIn<Data extends Asked> = Extract<Data['document'], { __typename: 'Contract' }>;

export type Cover = ContractIn<ContractCoverQuery>;

/** Nothing until the answer has come, or if the id is not a contract's. */
export function contractIn<Data extends Asked>(data: Data | undefined): ContractIn<Data> | undefined {
  return data?.document?.__typename === 'Contract' ? (data.document as ContractIn<Data>) : undefined;
}
