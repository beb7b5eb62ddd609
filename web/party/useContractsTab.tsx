import type { RowSelectionState } from '@tanstack/react-table';
import { useMemo, useState } from 'react';
import { NO_NODES } from '../api/noNodes';
import { PartyContractsDocument, SplitOffContractsDocument } from '../api/operations';
import { useChange } from '../api/useChange';
import { usePages } from '../api/usePages';
import { sheetOf } from '../parts/Column';
import { Dialog } from '../parts/Dialog';
import { To } from '../parts/links';
import { Empty, Loaded, More } from '../parts/states';
import { Table } from '../parts/Table';
import { counted, nameOf } from '../parts/words';
import { FAMILY_COLUMNS, familyRows } from './familyRows';
import type { OfParty, Tab } from './Tab';

export function useContractsTab({ id, collection, onCorrected }: OfParty, enabled: boolean): Tab {
  // A large page, since a family can only be put together from the contracts that have come.
  const contracts = usePages(PartyContractsDocument, { id, collection }, ({ party }) => party?.contracts ?? NO_NODES, {
    size: 200,
    enabled,
  });
  const rows = useMemo(() => familyRows(contracts.data?.nodes ?? [], id), [contracts.data, id]);
  const [ticked, setTicked] = useState<RowSelectionState>({});
  const [splitting, setSplitting] = useState(false);
  const split = useChange(SplitOffContractsDocument);
  const leaving = rows.flatMap((row) => (ticked[row.id] ? row.id : []));
  async function confirm(): Promise<void> {
    onCorrected((await split.mutateAsync({ id, contracts: leaving })).splitParty);
    setTicked({});
  }
  const body = (
    <>
      <Loaded of={contracts}>
        {({ totalCount }) =>
          totalCount > 0 ? (
            <>
              <div className="row">
                <span className="muted grow">
                  {counted(rows.filter(({ leads }) => leads).length, 'family', 'families')}
                </span>
                <span className="muted">Tick any in which the name means someone else.</span>
                <button disabled={leaving.length === 0} onClick={() => setSplitting(true)}>
                  Split off…
                </button>
              </div>
              <Table
                label="Contracts by family"
                className="families"
                columns={FAMILY_COLUMNS}
                rows={rows}
                ticks={{ idOf: (row) => row.id, nameOf, ticked, onChange: setTicked }}
              />
              {contracts.more && <More of={contracts} />}
            </>
          ) : (
            <Empty title="It has no contract in this collection.">
              Look in{' '}
              <To path={`/parties/${id}`} params={{ collection: null }}>
                all documents
              </To>
              .
            </Empty>
          )
        }
      </Loaded>
      {splitting && (
        <Dialog
          title="Split off these contracts?"
          confirm="Split off"
          onConfirm={confirm}
          onClose={() => setSplitting(false)}
        >
          <p>They get a party of their own. Later contracts with this name stay here. You can undo this.</p>
        </Dialog>
      )}
    </>
  );
  return {
    question: contracts.question,
    sheet: async () => sheetOf(FAMILY_COLUMNS, familyRows(await contracts.all(), id)),
    body,
  };
}
