import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { PartyDocument } from '../api/operations';
import { useAnswer } from '../api/useAnswer';
import { Badge } from '../parts/Badge';
import { Tabs, To } from '../parts/links';
import { Empty, Loaded } from '../parts/states';
import { Undo, useUndoNotice } from '../parts/Undo';
import { View } from '../parts/View';
import { count, said } from '../parts/words';
import { useCollection, useViewState } from '../shell/address';
import { MarkAsOurs } from './MarkAsOurs';
import { otherNamesOf, sortOf } from './partyColumns';
import { useContractsTab } from './useContractsTab';
import { useEventsTab } from './useEventsTab';
import { useObligationsTab } from './useObligationsTab';
import './party.css';

const TABS = ['contracts', 'obligations', 'events'] as const;

export function PartyView(): ReactNode {
  const id = useParams().id!;
  return <Party key={id} id={id} />;
}

function Party({ id }: { id: string }): ReactNode {
  const [[params], collection] = [useViewState(), useCollection()];
  const tab = TABS.find((each) => each === params.get('tab')) ?? 'contracts';
  const [notice, onCorrected] = useUndoNotice();
  const of = { id, collection, onCorrected };
  const { question, sheet, body } = {
    contracts: useContractsTab(of, tab === 'contracts'),
    obligations: useObligationsTab(of, tab === 'obligations'),
    events: useEventsTab(of, tab === 'events'),
  }[tab];
  const answer = useAnswer(PartyDocument, { id, collection });
  const party = answer.data?.party;
  return (
    <View
      title={party?.name ?? 'Party'}
      name={`${party?.name} ${tab}`}
      note={
        party && (
          <>
            {[sortOf(party), party.incorporatedIn].filter(Boolean).join(', incorporated in ')}{' '}
            {party.isOurs && <Badge tone="good">Ours</Badge>}
          </>
        )
      }
      question={question}
      sheet={party ? sheet : undefined}
      actions={party && <MarkAsOurs party={party} onCorrected={onCorrected} />}
    >
      <Loaded of={answer}>
        {() =>
          party ? (
            <>
              {otherNamesOf(party) && (
                <p>
                  <span className="muted">Also written</span> {otherNamesOf(party)}
                </p>
              )}
              {party.corrections.length > 0 && (
                <section className="panel stack party-corrections" aria-label="Corrections">
                  {party.corrections.map((correction) => (
                    <Undo key={correction.id} of={correction} />
                  ))}
                </section>
              )}
              <Tabs
                label="About this party"
                tabs={TABS.map((each) => ({
                  label: `${said(each)} (${count(party[each].totalCount)})`,
                  path: `/parties/${id}`,
                  params: { tab: each === 'contracts' ? null : each },
                  current: each === tab,
                }))}
              />
              {body}
            </>
          ) : (
            <Empty title="No party has this id.">
              It may have been merged into another. Look for its name among the <To path="/parties">parties</To>.
            </Empty>
          )
        }
      </Loaded>
      {notice}
    </View>
  );
}
