import { useMemo, type ReactNode } from 'react';
import type { Question } from '../../api/ask';
import type { DraftReviewQuery } from '../../api/operations';
import { View } from '../../parts/View';
import { LISTS } from '../findings/Finding';
import { FindingList } from '../findings/FindingList';
import { questionList } from '../findings/findingsFrom';
import { MissingClauses } from '../findings/MissingClauses';
import { RarestClauses } from '../findings/RarestClauses';
import { saveReview } from '../findings/saveReview';
import { sheetOfFindings } from '../findings/sheetOfFindings';
import { CoverSheet } from '../panels/CoverSheet';
import { Terms } from '../panels/Terms';
import { Warnings } from '../panels/Warnings';
import { Reader } from '../Reader';
import { shownOf } from './shownOf';

interface Props {
  review: DraftReviewQuery['review'];
  question: Question;
  actions: ReactNode;
}

/** The page's title does not name the draft, because the browser's history keeps titles. */
export function ReviewedDraft({ review, question, actions }: Props): ReactNode {
  const shown = useMemo(() => shownOf(review), [review]);
  const listed = { reading: review, findings: shown.findings };
  return (
    <View
      title="Review a draft"
      note={`Nothing is stored · ${review.source}`}
      name={`${review.source} findings`}
      question={question}
      sheet={() => sheetOfFindings(review, shown)}
      actions={
        <>
          {actions}
          <button onClick={() => saveReview(review.source, review.html)}>Download review</button>
        </>
      }
    >
      <Reader
        {...listed}
        panels={{
          Findings: (
            <>
              <Warnings of={review.warnings} />
              {review.answers.map(({ question }, i) => (
                <FindingList key={i} {...listed} list={questionList(question)} none="No passage deals with it." />
              ))}
              <RarestClauses {...listed} basis={review.basis.description} />
              <FindingList {...listed} list={LISTS.deviations} />
              <MissingClauses of={shown.gaps} isAmendment={review.isAmendment} />
              <FindingList {...listed} list={LISTS.slips} />
            </>
          ),
          Cover: <CoverSheet facts={shown.facts} warnings={review.warnings} />,
          Obligations: <FindingList {...listed} list={LISTS.obligations} />,
          Terms: <Terms reading={review} definitions={review.definitions} />,
        }}
      />
    </View>
  );
}
