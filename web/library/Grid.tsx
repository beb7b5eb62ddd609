import type { ReactNode } from 'react';
import { GridDocument, type GridQuery } from '../api/operations';
import { usePages } from '../api/usePages';
import { Badge } from '../parts/Badge';
import { sheetOf, traceColumns, type Column } from '../parts/Column';
import { ContractLink } from '../parts/links';
import { Loaded, More } from '../parts/states';
import { Table } from '../parts/Table';
import { counted, said } from '../parts/words';
import { useViewState } from '../shell/address';
import { contractColumn, partiesColumn } from './columns';
import { Filters, NoContracts, Provisions } from './Filters';
import { LibraryView } from './LibraryView';
import { useFilter } from './useFilter';

type Row = GridQuery['families']['nodes'][number];
type Provision = Row['provisions'][number];

const USUAL = [
  'Anti-Assignment',
  'Change Of Control',
  'Money Cap',
  'Exclusivity',
  'Non-Compete',
  'Termination For Convenience',
];
const SIGNS = { HAS: ['✓', 'good'], LACKS: ['✕', undefined], UNSURE: ['?', 'warn'] } as const;

function Cell({
  of: {
    presence,
    doubt,
    passages: [passage],
  },
}: {
  of: Provision;
}): ReactNode {
  const [sign, tone] = SIGNS[presence];
  const badge = (
    <Badge tone={tone} title={[doubt && said(doubt), passage?.text].filter(Boolean).join(': ') || undefined}>
      {sign} {said(presence)}
    </Badge>
  );
  return passage ? (
    <ContractLink of={passage.document} at={passage}>
      {badge}
    </ContractLink>
  ) : (
    badge
  );
}

function columnsFor(names: string[]): Column<Row>[] {
  return [
    contractColumn(
      (row) => row.master,
      ({ documentCount, masterAbsent }) =>
        masterAbsent ? (
          <Badge tone="warn">No master</Badge>
        ) : (
          documentCount > 1 && <Badge>{documentCount} documents</Badge>
        ),
    ),
    partiesColumn((row) => row.master),
    ...names.flatMap((name): Column<Row>[] => {
      const own = (row: Row): Provision | undefined =>
        row.provisions.find((each) => each.name.toLowerCase() === name.toLowerCase());
      return [
        {
          header: name,
          value: (row) => said(own(row)?.presence ?? ''),
          cell: (row) => own(row) && <Cell of={own(row)!} />,
          className: 'presence',
        },
        { header: `${name}: passage`, value: (row) => own(row)?.passages[0]?.text, exportOnly: true },
        { header: `${name}: doubt`, value: (row) => said(own(row)?.doubt ?? ''), exportOnly: true },
      ];
    }),
    ...traceColumns<Row>((row) => row.master),
  ];
}

export function Grid(): ReactNode {
  const [state, set] = useViewState();
  const chosen = state.has('show') ? state.getAll('show') : USUAL;
  const names = [...new Set([...state.getAll('has'), ...state.getAll('lacks'), ...chosen])];
  const pages = usePages(GridDocument, { ...useFilter().scope, names }, (data) => data.families);
  const columns = columnsFor(names);
  return (
    <LibraryView
      title="Has and lacks"
      note={pages.data && `${counted(pages.data.totalCount, 'family', 'families')}, each as amended`}
      question={pages.question}
      sheet={async () => sheetOf(columns, await pages.all())}
    >
      <Filters />
      <div className="row filters">
        <Provisions label="Columns" chosen={chosen} onChange={(show) => set({ show })} />
      </div>
      <Loaded of={pages}>
        {({ nodes }) =>
          nodes.length === 0 ? (
            <NoContracts />
          ) : (
            <>
              <Table label="Families and their provisions" columns={columns} rows={nodes} />
              <More of={pages} />
            </>
          )
        }
      </Loaded>
    </LibraryView>
  );
}
