import { useQuery } from '@tanstack/react-query';
import { ask } from '../../api/ask';
import { DraftReviewDocument, type DraftReviewQuery } from '../../api/operations';
import type { Answer } from '../../api/useAnswer';

/** It lives in the page's memory alone. `key` tells one from another without comparing their contents. */
export interface Draft {
  key: string;
  content: File | string;
}

const STAND_IN = 'Paste the draft here.';

/** The options are the URL's `type`, `peers` and `ask`. */
export function useReview(draft: Draft | undefined, params: URLSearchParams): Answer<DraftReviewQuery> {
  const collection = params.get('peers');
  const options = {
    contractType: params.get('type'),
    peers: collection ? { collection: { eq: collection } } : null,
    ask: params.getAll('ask'),
  };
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
