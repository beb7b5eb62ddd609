import type { ReactNode } from 'react';
import { ContractOrderField, ContractsDocument, type ContractsQuery } from '../api/operations';
import { usePages } from '../api/usePages';
import { Badge, StatusBadge } from '../parts/Badge';
import { sheetOf, type Column } from '../parts/Column';
import { Loaded, More } from '../parts/states';
import { Table } from '../parts/Table';
import { counted, said } from '../parts/words';
import { contractColumn, partiesColumn, STORED_COLUMNS, StoredMarks } from './columns';
import { Filters, NoContracts } from './Filters';
import { LibraryView } from './LibraryView';
import { useFilter } from './useFilter';
import { useOrder } from './useOrder';
import { useRemoval } from './useRemoval';

type Row = ContractsQuery['contracts']['nodes'][number];

const marks = (row: Row): ReactNode => (
  <>
    {row.familyRole !== 'AGREEMENT' && <Badge>{said(row.familyRole)}</Badge>}
    {row.isTemplate && <Badge>Template</Badge>}
    <StoredMarks of={row} />
  </>
);

const COLUMNS: Column<Row>[] = [
  { ...contractColumn((row: Row) => row, marks), order: 'TITLE' },
  { ...partiesColumn((row: Row) => row), order: 'FIRST_PARTY' },
  { header: 'Type', value: (row) => row.contractType?.name, order: 'CONTRACT_TYPE', className: 'nowrap' },
  { header: 'Law', value: (row) => row.governingLaw, order: 'GOVERNING_LAW', className: 'nowrap' },
  { header: 'Effective', value: (row) => row.effectiveDate, order: 'EFFECTIVE_DATE', className: 'nowrap' },
  { header: 'Stated end', value: (row) => row.terminationDate, order: 'TERMINATION_DATE', className: 'nowrap' },
  { header: 'Next expiry', value: ({ term }) => term.nextExpiry, className: 'nowrap' },
  {
    header: 'Status',
    value: ({ term }) => said(term.status),
    cell: ({ term }) => <StatusBadge status={term.status} />,
  },
  { header: 'Role in family', value: ({ familyRole }) => said(familyRole), exportOnly: true },
  { header: 'Template', value: ({ isTemplate }) => isTemplate, exportOnly: true },
  ...STORED_COLUMNS,
];

export function Contracts(): ReactNode {
  const { orderBy, sorting } = useOrder(ContractOrderField);
  const pages = usePages(ContractsDocument, { ...useFilter().scope, orderBy }, (data) => data.contracts, {
    exportSize: 1000,
  });
  const removal = useRemoval(pages.data?.nodes);
  return (
    <LibraryView
      title="Contracts"
      note={pages.data && counted(pages.data.totalCount, 'document')}
      question={pages.question}
      sheet={async () => sheetOf(COLUMNS, await pages.all())}
      actions={removal.button}
    >
      <Filters />
      <Loaded of={pages}>
        {({ nodes }) =>
          nodes.length === 0 ? (
            <NoContracts />
          ) : (
            <>
              <Table label="Contracts" columns={COLUMNS} rows={nodes} ticks={removal.ticks} sorting={sorting} />
              <More of={pages} />
            </>
          )
        }
      </Loaded>
    </LibraryView>
  );
}
