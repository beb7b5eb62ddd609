import uniqBy from 'lodash/uniqBy';
import { useState, type ReactNode } from 'react';
import { PartiesDocument, type PartyFactsFragment } from '../api/operations';
import { usePages } from '../api/usePages';
import { sheetOf } from '../parts/Column';
import { Choice, Sought } from '../parts/fields';
import { To } from '../parts/links';
import { Empty, Loaded, More } from '../parts/states';
import { Table } from '../parts/Table';
import { useUndoNotice } from '../parts/Undo';
import { View } from '../parts/View';
import { counted } from '../parts/words';
import { useCollection, useViewState } from '../shell/address';
import { MergeParties } from './MergeParties';
import { OurCompanies } from './OurCompanies';
import { PARTY_COLUMNS } from './partyColumns';
import './party.css';

export function Parties(): ReactNode {
  const [params, set] = useViewState();
  const [words, order, collection] = [params.get('name'), params.get('order'), useCollection()];
  const parties = usePages(
    PartiesDocument,
    { name: words ? { contains: words } : null, mostContractsFirst: order !== 'name', collection },
    (data) => data.parties,
    { exportSize: 1000 },
  );
  // Whole parties, since two spellings may be ticked under different searches.
  const [ticked, setTicked] = useState<PartyFactsFragment[]>([]);
  const [merging, setMerging] = useState(false);
  const [notice, onCorrected] = useUndoNotice();
  return (
    <View
      title="Parties"
      note={parties.data && counted(parties.data.totalCount, 'party', 'parties')}
      question={parties.question}
      sheet={async () => sheetOf(PARTY_COLUMNS, await parties.all())}
    >
      <OurCompanies onCorrected={onCorrected} />
      <div className="row">
        <Sought label="Find a name" size={32} value={words} onChange={(name) => set({ name }, { replace: true })} />
        <Choice
          label="Order"
          none="Most contracts"
          value={order}
          options={[['name', 'Name']]}
          onChange={(chosen) => set({ order: chosen })}
        />
        <span className="grow" />
        <span className="muted">
          {ticked.length === 0 ? 'Tick parties that are the same to merge them.' : `${ticked.length} ticked`}
        </span>
        {ticked.length > 0 && <button onClick={() => setTicked([])}>Clear</button>}
        <button disabled={ticked.length < 2} onClick={() => setMerging(true)}>
          Merge…
        </button>
      </div>
      <Loaded of={parties}>
        {({ nodes }) =>
          nodes.length > 0 ? (
            <>
              <Table
                label="Parties"
                columns={PARTY_COLUMNS}
                rows={nodes}
                ticks={{
                  idOf: ({ id }) => id,
                  nameOf: ({ name }) => name,
                  ticked: Object.fromEntries(ticked.map(({ id }) => [id, true])),
                  onChange: (now) => setTicked(uniqBy([...ticked, ...nodes], 'id').filter(({ id }) => now[id])),
                }}
              />
              <More of={parties} />
            </>
          ) : words ? (
            <Empty title="No party has such a name.">Try fewer letters, or all documents.</Empty>
          ) : (
            <Empty title="No parties yet.">
              They are read from contracts. Add some in the <To path="/">library</To>.
            </Empty>
          )
        }
      </Loaded>
      {merging && (
        <MergeParties
          parties={ticked}
          onMerged={(made) => {
            setTicked([]);
            onCorrected(made);
          }}
          onClose={() => setMerging(false)}
        />
      )}
      {notice}
    </View>
  );
}
