import { fetchOwn } from './fetchOwn';
import type { TypedDocumentString } from './operations';

export type Operation<Data, Variables> = TypedDocumentString<Data, Variables>;

/** An operation as it was sent, for the playground to open. */
export interface Question {
  query: string;
  variables: unknown;
}

/** Posts to our server, and throws what it says went wrong. */
export async function post<Reply>(path: string, request: RequestInit): Promise<Reply> {
  const reply = await fetchOwn(path, { method: 'POST', ...request })
    .then((response) => response.json() as Promise<Reply & { errors?: { message: string }[] }>)
    .catch((cause: unknown) => {
      throw new Error('The server did not answer. Check that "clausal serve" is running.', { cause });
    });
  if (reply.errors?.[0]) throw new Error(reply.errors[0].message);
  return reply;
}

export async function ask<Data, Variables>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
  signal?: AbortSignal,
): Promise<Data> {
  const body = JSON.stringify({ query: operation.toString(), variables });
  return (await post<{ data: Data }>('/graphql', { headers: { 'content-type': 'application/json' }, body, signal }))
    .data;
}
