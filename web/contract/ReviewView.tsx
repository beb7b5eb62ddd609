import uniqueId from 'lodash/uniqueId';
import { useState, type ReactNode } from 'react';
import { Problem, Waiting } from '../parts/states';
import { View } from '../parts/View';
import { useViewState } from '../shell/address';
import { DraftForm } from './draft/DraftForm';
import { ReviewedDraft } from './draft/ReviewedDraft';
import { useReview, type Draft } from './draft/useReview';

export function ReviewView(): ReactNode {
  const [params] = useViewState();
  const [draft, setDraft] = useState<Draft>();
  const [last, setLast] = useState<Draft['content']>();
  const { data, error, question } = useReview(draft, params);
  const back = (): void => setDraft(undefined);

  if (data)
    return (
      <ReviewedDraft
        review={data.review}
        question={question}
        actions={<button onClick={back}>Change draft or options</button>}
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
          onSubmit={(content) => {
            setLast(content);
            setDraft({ key: uniqueId(), content });
          }}
        />
      )}
    </View>
  );
}
