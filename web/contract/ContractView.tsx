import type { ReactNode } from 'react';
import { Navigate, useLocation, useParams } from 'react-router';
import { ContractTextDocument } from '../api/operations';
import { useAnswer } from '../api/useAnswer';
import { To } from '../parts/links';
import { Empty, Loaded } from '../parts/states';
import { View } from '../parts/View';
import { contractIn } from './stored/contractIn';
import { StoredContract } from './stored/StoredContract';

export function ContractView(): ReactNode {
  const { id = '' } = useParams();
  const { search } = useLocation();
  const answer = useAnswer(ContractTextDocument, { id });
  const contract = contractIn(answer.data);
  if (contract) return <StoredContract key={id} contract={contract} />;
  if (answer.data?.document) return <Navigate to={{ pathname: `/reports/${id}`, search }} replace />;
  return (
    <View title="Contract">
      <Loaded of={answer}>
        {() => (
          <Empty title="No contract has this address.">
            It may have been removed, or its file moved. Look for it in the <To path="/">library</To>.
          </Empty>
        )}
      </Loaded>
    </View>
  );
}
