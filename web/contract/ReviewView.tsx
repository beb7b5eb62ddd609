import isEqual from 'lodash/isEqual';
import uniqueId from 'lodash/uniqueId';
import { useState, type ReactNode } from 'react';
import { Problem, Waiting } from '../parts/states';
import { View } from '../parts/View';
import { useViewState } from '../shell/address';
import { DraftForm } from './draft/DraftForm';
import { ReviewedDraft } from './draft/ReviewedDraft';
import { optionsIn, useReview, type Draft } from './draft/useReview';

export function ReviewView(): ReactNode {
  const [params, set] = useViewState();
  const options = optionsIn(params);
  const [sent, setSent] = useState<Draft>();
  const [last, setLast] = useState<Draft['content']>();
  // Going back to other options shows the form, and does not start a review that nobody asked for.
  const draft = isEqual(sent?.options, options) ? sent : undefined;
  const { data, error, question } = useReview(draft, options);
  const back = (): void => setSent(undefined);

  if (data)
    return (
      <ReviewedDraft
        review={data.review}
        question={question}
        actions={<button onClick={back}>Change the draft</button>}
      />
    );
  return (
    <View
      title="Review a draft"
      note="See what is rare, missing or mistaken in it. Nothing is stored."
      question={question}
    >
      <Problem error={error} />
      {draft && !error ? (
        <div aria-busy>
          <Waiting>
            Reading the draft. A long or scanned one can take minutes. <button onClick={back}>Cancel</button>
          </Waiting>
        </div>
      ) : (
        <DraftForm
          last={last}
          options={options}
          onSubmit={(content, chosen) => {
            set({ ...chosen, at: null, tab: null });
            setLast(content);
            setSent({ key: uniqueId(), content, options: chosen });
          }}
        />
      )}
    </View>
  );
}
