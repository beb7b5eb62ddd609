import { keepPreviousData, useQuery, type UseQueryOptions } from '@tanstack/react-query';
import { ask, type Operation, type Question } from './ask';

export interface Answer<Data> {
  data: Data | undefined;
  error: Error | null;
  /** What is shown answers the question before this one. */
  outdated: boolean;
  retry: () => void;
  question: Question;
}

type Options<Data> = Pick<UseQueryOptions<Data>, 'enabled' | 'refetchInterval' | 'staleTime'> & {
  /** Goes on showing the last answer while the next is fetched. For filters, not for another subject. */
  keepLast?: boolean;
};

export function useAnswer<Data, Variables>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
  { keepLast, ...options }: Options<Data> = {},
): Answer<Data> {
  const question = { query: operation.toString(), variables };
  const { data, error, isPlaceholderData, refetch } = useQuery<Data>({
    queryKey: [question],
    queryFn: ({ signal }) => ask(operation, variables, signal),
    placeholderData: keepLast ? keepPreviousData : undefined,
    ...options,
  });
  return { data, error, outdated: isPlaceholderData, retry: () => void refetch(), question };
}
