import { ContractObligationsDocument, Modality, type ContractObligationsQuery } from '../../api/operations';
import { usePages, type Pages } from '../../api/usePages';
import { useViewState } from '../../shell/address';
import { contractIn, type ContractIn } from './contractIn';

type List = ContractIn<ContractObligationsQuery>['obligations'];

export type ObligationPages = Pages<List>;

const NONE: List = { nodes: [], totalCount: 0, pageInfo: { hasNextPage: false, endCursor: null } };

/** Those that pass the filters in the URL. */
export function useObligations(id: string, enabled: boolean): ObligationPages {
  const [params] = useViewState();
  const modality = Object.values(Modality).find((each) => each === params.get('modality'));
  const who = params.get('who');
  const where = {
    modality: modality && [modality],
    subject: who ? { contains: who } : undefined,
    hasDeadline: params.has('deadline') || undefined,
  };
  return usePages(ContractObligationsDocument, { id, where }, (data) => contractIn(data)?.obligations ?? NONE, {
    enabled,
  });
}
