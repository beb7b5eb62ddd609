import { request } from 'undici';

/** The data that a GraphQL server answers with. */
export async function asked(url: string, query: string, variables?: object): Promise<unknown> {
  const { body } = await request(new URL('/graphql', url), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query, variables }),
  });
  const { data, errors } = (await body.json()) as { data: unknown; errors?: unknown };
  if (errors) throw new Error(JSON.stringify(errors));
  return data;
}

/** In milliseconds. */
export async function timed(url: string, query: string, variables?: object): Promise<number> {
  const started = performance.now();
  await asked(url, query, variables);
  return performance.now() - started;
}
