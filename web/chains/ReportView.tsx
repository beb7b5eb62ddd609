import { useState, type ReactNode } from 'react';
import { Navigate, useNavigate, useParams } from 'react-router';
import { ReportDocument, type ReportRelationFragment } from '../api/operations';
import { useAnswer } from '../api/useAnswer';
import { sheetOf, type Column } from '../parts/Column';
import { To } from '../parts/links';
import { RemoveDialog } from '../parts/RemoveDialog';
import { Empty, Loaded } from '../parts/states';
import { View } from '../parts/View';
import { nameOf, said } from '../parts/words';
import { rangeIn, useAddress, useViewState } from '../shell/address';
import { imprintOf } from './panels/Cited';
import { Relations } from './report/Relations';
import { ReportText } from './report/ReportText';
import './chains.css';
import './report/report.css';

const COLUMNS: Column<ReportRelationFragment>[] = [
  { header: 'Cause', value: ({ cause }) => cause.text },
  { header: 'Signal', value: ({ signals }) => signals.map(({ text }) => text).join(' … ') },
  { header: 'Effect', value: ({ effect }) => effect.text },
  { header: 'Kind', value: ({ kind }) => said(kind) },
  { header: 'Stance', value: ({ stance }) => said(stance) },
  { header: 'Said by', value: ({ attributedTo }) => attributedTo },
  { header: 'Confidence', value: ({ confidence }) => Number(confidence.toFixed(3)) },
  { header: 'Sentences', value: ({ sentences }) => sentences.map(({ text }) => text).join(' ') },
];

export function ReportView(): ReactNode {
  const id = useParams().id!;
  const answer = useAnswer(ReportDocument, { id });
  const [params] = useViewState();
  const [navigate, address] = [useNavigate(), useAddress()];
  const [removing, setRemoving] = useState(false);
  const found = answer.data?.document;
  if (found?.__typename === 'Contract')
    return <Navigate replace to={address(`/contracts/${id}`, { at: params.get('at') })} />;
  const at = rangeIn(params.get('at'));
  return (
    <View
      title={found ? nameOf(found) : 'Report'}
      note={found && imprintOf(found)}
      question={answer.question}
      sheet={found ? () => sheetOf(COLUMNS, found.relations) : undefined}
      actions={found && <button onClick={() => setRemoving(true)}>Remove</button>}
    >
      <Loaded of={answer}>
        {() =>
          found ? (
            <div className="report">
              <ReportText report={found} at={at} />
              <Relations report={found} />
            </div>
          ) : (
            <Empty title="No report has this id.">
              It may have been removed. Look for it in the <To path="/library/reports">library</To>.
            </Empty>
          )
        }
      </Loaded>
      {removing && found && (
        <RemoveDialog
          documents={[found]}
          onRemoved={() => void navigate(address('/library/reports'), { replace: true })}
          onClose={() => setRemoving(false)}
        />
      )}
    </View>
  );
}
