import type { ReactNode } from 'react';
import type { EventPageFragment } from '../api/operations';
import type { Pages } from '../api/usePages';
import { To } from '../parts/links';
import { Empty, Loaded, More } from '../parts/states';
import { Table } from '../parts/Table';
import { EVENT_COLUMNS } from './eventColumns';

/** What is shown until something is asked. */
export function Starts({
  events,
  collection,
}: {
  events: Pages<EventPageFragment>;
  collection: string | null;
}): ReactNode {
  return (
    <Loaded of={events}>
      {({ nodes }) =>
        nodes.length === 0 ? (
          <Empty title={collection === null ? 'No events yet.' : 'This collection has no events.'}>
            Events come from news and filings. Add some in the <To path="/library/reports">library</To>.
          </Empty>
        ) : (
          <>
            <Table label="Most reported events" columns={EVENT_COLUMNS} rows={nodes} />
            <More of={events} />
          </>
        )
      }
    </Loaded>
  );
}
