import type { ReactNode } from 'react';
import { ReportOrderField, ReportsDocument, type ReportFilter, type ReportsQuery } from '../api/operations';
import { usePages } from '../api/usePages';
import { sheetOf, type Column } from '../parts/Column';
import { Field, Sought } from '../parts/fields';
import { ReportLink } from '../parts/links';
import { Empty, Loaded, More } from '../parts/states';
import { Table } from '../parts/Table';
import { counted, nameOf } from '../parts/words';
import { useCollection, useViewState } from '../shell/address';
import { STORED_COLUMNS, StoredMarks } from './columns';
import { LibraryView } from './LibraryView';
import { useOrder } from './useOrder';
import { useRemoval } from './useRemoval';

type Row = ReportsQuery['reports']['nodes'][number];

const COLUMNS: Column<Row>[] = [
  {
    header: 'Report',
    value: nameOf,
    order: 'TITLE',
    cell: (row) => (
      <span className="named">
        <ReportLink of={row} />
        <StoredMarks of={row} />
      </span>
    ),
  },
  { header: 'Published', value: (row) => row.publishedOn, order: 'PUBLISHED_ON', className: 'nowrap' },
  { header: 'Publisher', value: (row) => row.publisher, order: 'PUBLISHER' },
  { header: 'Issuer', value: (row) => row.issuer, order: 'ISSUER' },
  { header: 'Period', value: (row) => row.period, className: 'nowrap' },
  ...STORED_COLUMNS,
];

function filterIn(state: URLSearchParams): ReportFilter | undefined {
  const [contains, gte, lte] = ['words', 'since', 'until'].map((name) => state.get(name));
  const and: ReportFilter[] = [
    ...(contains ? [{ or: ['title', 'source', 'publisher', 'issuer'].map((key) => ({ [key]: { contains } })) }] : []),
    ...(gte ? [{ publishedOn: { gte } }] : []),
    ...(lte ? [{ publishedOn: { lte } }] : []),
  ];
  return and.length > 0 ? { and } : undefined;
}

export function Reports(): ReactNode {
  const [state, set] = useViewState();
  const where = filterIn(state);
  const { orderBy, sorting } = useOrder(ReportOrderField);
  const pages = usePages(ReportsDocument, { collection: useCollection(), where, orderBy }, (data) => data.reports, {
    exportSize: 1000,
  });
  const removal = useRemoval(pages.data?.nodes);
  const day = (label: string, name: string): ReactNode => (
    <Field label={label}>
      <input
        type="date"
        max="9999-12-31"
        defaultValue={state.get(name) ?? ''}
        onChange={({ target }) => set({ [name]: target.value >= '1' ? target.value : null }, { replace: true })}
      />
    </Field>
  );
  return (
    <LibraryView
      title="Reports"
      note={pages.data && counted(pages.data.totalCount, 'document')}
      question={pages.question}
      sheet={async () => sheetOf(COLUMNS, await pages.all())}
      actions={removal.button}
    >
      <div className="row filters">
        <Sought
          label="Headline, file or publisher"
          value={state.get('words')}
          onChange={(words) => set({ words }, { replace: true })}
        />
        {day('From', 'since')}
        {day('To', 'until')}
      </div>
      <Loaded of={pages}>
        {({ nodes }) =>
          nodes.length > 0 ? (
            <>
              <Table label="Reports" columns={COLUMNS} rows={nodes} ticks={removal.ticks} sorting={sorting} />
              <More of={pages} />
            </>
          ) : where ? (
            <Empty title="No report passes these filters.">Try fewer words or a wider span of days.</Empty>
          ) : (
            <Empty title="There are no reports here yet.">
              Drop news articles, feeds, annual reports or a CSV file of them on this page.
            </Empty>
          )
        }
      </Loaded>
    </LibraryView>
  );
}
