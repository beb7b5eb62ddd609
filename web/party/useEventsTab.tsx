import { NO_NODES } from '../api/noNodes';
import { PartyEventsDocument } from '../api/operations';
import { usePages } from '../api/usePages';
import { EVENT_COLUMNS } from '../chains/eventColumns';
import { sheetOf } from '../parts/Column';
import { To } from '../parts/links';
import { Empty, Loaded, More } from '../parts/states';
import { Table } from '../parts/Table';
import type { OfParty, Tab } from './Tab';

export function useEventsTab({ id, collection }: OfParty, enabled: boolean): Tab {
  const events = usePages(PartyEventsDocument, { id, collection }, ({ party }) => party?.events ?? NO_NODES, {
    enabled,
  });
  const body = (
    <Loaded of={events}>
      {({ nodes }) =>
        nodes.length > 0 ? (
          <>
            <Table label="Events that name it" columns={EVENT_COLUMNS} rows={nodes} />
            <More of={events} />
          </>
        ) : collection === null ? (
          <Empty title="No report names it in a cause or an effect.">
            Add news about it in the <To path="/library/reports">library</To>.
          </Empty>
        ) : (
          <Empty title="No report in this collection names it in a cause or an effect.">
            Look in{' '}
            <To path={`/parties/${id}`} params={{ tab: 'events', collection: null }}>
              all documents
            </To>
            .
          </Empty>
        )
      }
    </Loaded>
  );
  return { question: events.question, sheet: async () => sheetOf(EVENT_COLUMNS, await events.all()), body };
}
