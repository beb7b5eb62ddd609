import { TermStatus, type ContractFilter, type StringFilter } from '../api/operations';
import { said } from '../parts/words';
import { useCollection, useViewState, type Params } from '../shell/address';

/** Stands in a URL for a type or a law that is not known. */
export const UNKNOWN = '(unknown)';

export const TERMS: Record<string, { label: string; where: ContractFilter }> = {
  ...Object.fromEntries(
    Object.values(TermStatus).map((status) => [status, { label: said(status), where: { term: { status: [status] } } }]),
  ),
  NO_END: { label: 'End not known', where: { term: { perpetual: false, endsOn: { isNull: true } } } },
  NO_NOTICE: {
    label: 'Renews, notice not known',
    where: { term: { renewal: 'AUTOMATIC', noticePeriod: { isNull: true } } },
  },
};

const known = (value: string): StringFilter => (value === UNKNOWN ? { isNull: true } : { eq: value });

/** What each parameter of the URL asks of a contract. */
const CONDITIONS: Record<string, (value: string) => ContractFilter | undefined> = {
  name: (contains) => ({ or: [{ title: { contains } }, { source: { contains } }, { party: { contains } }] }),
  type: (type) => ({ contractType: known(type) }),
  law: (law) => ({ governingLaw: known(law) }),
  term: (term) => TERMS[term]?.where,
  has: (name) => ({ has: [name] }),
  lacks: (name) => ({ lacks: [name] }),
};

export const NO_FILTER: Params = Object.fromEntries(Object.keys(CONDITIONS).map((name) => [name, null]));

/** The filter that the library's tabs share, as GraphQL variables and as the parameters that carry it to another tab. */
export function useFilter(): { scope: { collection: string | null; where?: ContractFilter }; params: Params } {
  const [state] = useViewState();
  const conditions = Object.entries(CONDITIONS).flatMap(([name, condition]) =>
    state.getAll(name).flatMap((value) => condition(value) ?? []),
  );
  return {
    scope: { collection: useCollection(), where: conditions.length > 0 ? { and: conditions } : undefined },
    params: Object.fromEntries(Object.keys(CONDITIONS).map((name) => [name, state.getAll(name)])),
  };
}
