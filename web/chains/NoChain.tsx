import type { ReactNode } from 'react';
import { EventsDocument } from '../api/operations';
import { useAnswer } from '../api/useAnswer';
import { To } from '../parts/links';
import { Empty, Loaded } from '../parts/states';
import { Table } from '../parts/Table';
import type { Asked } from './Asked';
import { EVENT_COLUMNS } from './eventColumns';

const BEGIN = <To path="/chains">most reported events</To>;

/** Tells words that fit no event from events that have no such link. */
export function NoChain({ asked: { about, way, scope } }: { asked: Asked }): ReactNode {
  const enabled = about !== null && way !== 'paths';
  const fitting = useAnswer(EventsDocument, { about, first: 10, collection: scope.collection }, { enabled });
  if (way === 'paths')
    return (
      <Empty title="No path was found.">
        Try a greater depth, other words or fewer filters, or put the two the other way round.
      </Empty>
    );
  if (about === null)
    return <Empty title="No event has this id.">Its report may have been removed. Start from the {BEGIN}.</Empty>;
  return (
    <Loaded of={fitting}>
      {({ events: { nodes } }) =>
        nodes.length === 0 ? (
          <Empty title="No event fits these words.">Try those that a report would use, or see the {BEGIN}.</Empty>
        ) : (
          <>
            <Empty title={`No ${way === 'both' ? 'causes or effects' : way} were found.`}>
              Look the other way or use fewer filters, or open one of the events that fit.
            </Empty>
            <Table label="Events that fit" columns={EVENT_COLUMNS} rows={nodes} />
          </>
        )
      }
    </Loaded>
  );
}
