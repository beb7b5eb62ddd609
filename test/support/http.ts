import { request } from 'undici';

export const bearer = (key: string) => ({ authorization: `Bearer ${key}` });

/** One request on a connection of its own. It follows no redirect. */
export async function send(url: string, headers: Record<string, string> = {}, body?: string | Buffer, method?: string) {
  const reply = await request(url, {
    method: method ?? (body === undefined ? 'GET' : 'POST'),
    headers,
    body,
    reset: true,
  });
  const text = await reply.body.text();
  const json = String(reply.headers['content-type']).includes('json') && text ? JSON.parse(text) : undefined;
  return {
    status: reply.statusCode,
    headers: reply.headers as any,
    text,
    json,
    error: (json?.errors?.[0] ?? json?.error)?.message,
  };
}

export function graphql(url: string, headers: Record<string, string>, query: string, variables?: object) {
  return send(
    `${url}/graphql`,
    { ...headers, 'content-type': 'application/json' },
    JSON.stringify({ query, variables }),
  );
}
