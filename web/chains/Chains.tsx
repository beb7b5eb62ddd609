import type { ReactNode } from 'react';
import { EventsDocument, type LinkFragment } from '../api/operations';
import { usePages } from '../api/usePages';
import { sheetOf, type Column } from '../parts/Column';
import type { Sheet } from '../parts/save';
import { Empty, Loaded, Waiting } from '../parts/states';
import { useUndoNotice } from '../parts/Undo';
import { View } from '../parts/View';
import { counted, said } from '../parts/words';
import { useViewState } from '../shell/address';
import { askedIn } from './Asked';
import { AskBar } from './AskBar';
import { whenOf } from './dates';
import { EVENT_COLUMNS } from './eventColumns';
import { Explorer } from './Explorer';
import { NoChain } from './NoChain';
import { Starts } from './Starts';
import { useChains } from './useChains';
import { useSelection } from './useSelection';
import './chains.css';

const COLUMNS: Column<LinkFragment>[] = [
  { header: 'Cause', value: ({ cause }) => cause.label },
  { header: 'Cause began', value: ({ cause }) => whenOf(cause) },
  { header: 'Effect', value: ({ effect }) => effect.label },
  { header: 'Effect began', value: ({ effect }) => whenOf(effect) },
  { header: 'Kind', value: ({ kind }) => said(kind) },
  { header: 'Stance', value: ({ stance }) => said(stance) },
  { header: 'Independent sources', value: ({ independentSources }) => independentSources },
  { header: 'Denials', value: ({ denials }) => denials.length },
  { header: 'Confidence', value: ({ confidence }) => Number(confidence.toFixed(3)) },
  { header: 'Cause id', value: ({ cause }) => cause.id },
  { header: 'Effect id', value: ({ effect }) => effect.id },
];

export function Chains(): ReactNode {
  const asked = askedIn(useViewState()[0]);
  const isAsked = asked.about !== null || asked.event !== null;
  const isWhole = isAsked && (asked.way !== 'paths' || asked.to !== null);
  const { collection } = asked.scope;
  const starts = usePages(EventsDocument, { collection }, (data) => data.events, { size: 25, enabled: !isAsked });
  const answer = useChains(asked, isWhole);
  const selection = useSelection(asked);
  const found = isWhole ? answer.data : undefined;
  const [notice, onCorrected] = useUndoNotice();
  const head = isAsked
    ? {
        note: found && `${counted(found.chains.length, 'chain')}, ${counted(found.links.length, 'link')}`,
        question: isWhole ? answer.question : undefined,
        sheet: found && ((): Sheet => sheetOf(COLUMNS, found.links)),
      }
    : {
        note: 'Ask about something that happened, or start from one of the most reported events.',
        name: 'Most reported events',
        question: starts.question,
        sheet: starts.data && ((): Sheet => sheetOf(EVENT_COLUMNS, starts.data!.nodes)),
      };
  return (
    <View title="Chains" {...head}>
      <AskBar asked={asked} start={answer.data?.start} />
      {isWhole ? (
        <Loaded of={answer}>
          {(found) =>
            found.links.length === 0 && (found.start === null || asked.way === 'paths') ? (
              answer.outdated ? (
                <Waiting />
              ) : (
                <NoChain asked={asked} />
              )
            ) : (
              <Explorer asked={asked} found={found} onCorrected={onCorrected} {...selection} />
            )
          }
        </Loaded>
      ) : isAsked ? (
        <Empty title="Paths to what?">Describe where they should end, and press Enter.</Empty>
      ) : (
        <Starts events={starts} collection={collection} />
      )}
      {notice}
    </View>
  );
}
