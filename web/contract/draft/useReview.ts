import { useQuery } from '@tanstack/react-query';
import { ask } from '../../api/ask';
import { DraftReviewDocument, type DraftReviewQuery } from '../../api/operations';
import type { Answer } from '../../api/useAnswer';

export type Options = { type: string | null; peers: string | null; ask: string[] };

export function optionsIn(params: URLSearchParams): Options {
  return { type: params.get('type'), peers: params.get('peers'), ask: params.getAll('ask') };
}

/** It lives in the page's memory alone. `key` tells one from another without comparing their contents. */
export interface Draft {
  key: string;
  content: File | string;
  options: Options;
}

const STAND_IN = 'Paste the draft here.';

export function useReview(
  draft: Draft | undefined,
  { type, peers, ask: questions }: Options,
): Answer<DraftReviewQuery> {
  const options = { contractType: type, peers: peers ? { collection: { eq: peers } } : null, ask: questions };
  const { data, error, refetch } = useQuery({
    queryKey: ['review', draft?.key, options],
    queryFn: async ({ signal }) => ask(DraftReviewDocument, { ...(await sent(draft!)), ...options }, signal),
    enabled: !!draft,
    staleTime: 'static',
    gcTime: 0,
  });
  // The playground's address would put the draft in the browser's history.
  const question = { query: DraftReviewDocument.toString(), variables: { text: STAND_IN, ...options } };
  return { data, error, outdated: false, retry: () => void refetch(), question };
}

async function sent({ content }: Draft): Promise<{ text: string } | { file: string; name: string }> {
  if (typeof content === 'string') return { text: content };
  const address = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error(`${content.name} has moved or changed. Choose it again.`));
    reader.readAsDataURL(content);
  });
  return { file: address.split(',')[1] ?? '', name: content.name };
}
