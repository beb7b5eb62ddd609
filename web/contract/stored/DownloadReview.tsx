import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ask } from '../../api/ask';
import { ContractReviewPageDocument, type NamedFragment } from '../../api/operations';
import { Problem } from '../../parts/states';
import { saveReview } from '../findings/saveReview';

/** A review may load models, so it is made only when it is asked for. */
export function DownloadReview({ of: { id, source } }: { of: NamedFragment }): ReactNode {
  const making = useMutation({
    mutationFn: async () => saveReview(source, (await ask(ContractReviewPageDocument, { id })).review.html),
  });
  return (
    <>
      <Problem error={making.error} />
      <button disabled={making.isPending} onClick={() => making.mutate()}>
        {making.isPending ? 'Reviewing…' : 'Download review'}
      </button>
    </>
  );
}
