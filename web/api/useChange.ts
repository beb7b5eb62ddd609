import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { ask, type Operation } from './ask';

/** A mutation. It stays pending until whatever is on the screen has been asked for again. */
export function useChange<Data, Variables>(
  operation: Operation<Data, Variables>,
): UseMutationResult<Data, Error, Variables> {
  const answers = useQueryClient();
  return useMutation({
    mutationFn: (variables: Variables) => ask(operation, variables),
    onSuccess: () => answers.invalidateQueries(),
  });
}
