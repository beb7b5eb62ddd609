import groupBy from 'lodash/groupBy';
import type { ReactNode } from 'react';
import { CalendarDocument, type CalendarQuery, type ElementKind, type PassageFragment } from '../api/operations';
import { usePages } from '../api/usePages';
import { Badge } from '../parts/Badge';
import { sheetOf, traceColumns, type Column } from '../parts/Column';
import { ContractLink, To } from '../parts/links';
import { Empty, Loaded, More } from '../parts/states';
import { Table } from '../parts/Table';
import { counted } from '../parts/words';
import { useViewState } from '../shell/address';
import { contractColumn, partiesColumn } from './columns';
import { Filters } from './Filters';
import { LibraryView } from './LibraryView';
import { Month, monthAfter, monthName, thisMonth } from './Month';
import { useFilter } from './useFilter';

type Row = CalendarQuery['calendar']['nodes'][number];

const WHAT = { EXPIRY: '■ Expiry', NOTICE: '▲ Notice' };
const SOURCES: Partial<Record<ElementKind, string>> = {
  TERM: 'Term',
  TERMINATION_DATE: 'End',
  RENEWAL: 'Renewal',
  NOTICE_PERIOD: 'Notice',
};

const passagesOf = ({ term }: Row): { name: string; passage: PassageFragment }[] =>
  term.sources.flatMap(({ kind, passages: [passage] }) =>
    passage && SOURCES[kind] ? { name: SOURCES[kind], passage } : [],
  );

const COLUMNS: Column<Row>[] = [
  { header: 'Day', value: ({ date }) => date, className: 'nowrap' },
  {
    header: 'What',
    value: ({ kind }) => (kind === 'NOTICE' ? 'Last day for notice' : 'Expiry'),
    cell: ({ kind }) => <Badge tone={kind === 'NOTICE' ? 'warn' : undefined}>{WHAT[kind]}</Badge>,
  },
  contractColumn((row) => row.contract),
  partiesColumn((row) => row.contract),
  {
    header: 'If nobody acts',
    value: ({ renews, expiry }) => `${renews ? 'Renews' : 'Ends'} ${expiry}`,
    className: 'nowrap',
  },
  {
    header: 'Read from',
    value: (row) => [...new Set(passagesOf(row).map(({ passage }) => passage.text))].join('\n'),
    cell: (row) => (
      <span className="named">
        {passagesOf(row).map(({ name, passage }) => (
          <ContractLink key={name} of={passage.document} at={passage}>
            {name}
          </ContractLink>
        ))}
      </span>
    ),
  },
  ...traceColumns<Row>((row) => row.contract),
];

export function Calendar(): ReactNode {
  const [state, set] = useViewState();
  const { scope, params } = useFilter();
  const from = /^[1-8]\d{3}-(0[1-9]|1[0-2])$/.exec(state.get('month') ?? '')?.[0] ?? thisMonth();
  const months = [0, 1, 2].map((i) => monthAfter(from, i));
  const pages = usePages(CalendarDocument, { ...scope, from, to: months[2]! }, (data) => data.calendar, {
    size: 1000,
    exportSize: 1000,
  });
  const day = state.get('day');
  const onDay = (rows: Row[]): Row[] => rows.filter(({ date }) => day === null || date === day);
  const move = (label: string, month: string | null): ReactNode => (
    <button onClick={() => set({ month, day: null })}>{label}</button>
  );
  return (
    <LibraryView
      title="Calendar"
      note={`${monthName(from)} to ${monthName(months[2]!)}`}
      question={pages.question}
      sheet={async () => sheetOf(COLUMNS, onDay(await pages.all()))}
    >
      <Filters>
        <span className="row">
          {move('← Earlier', monthAfter(from, -3))}
          {move('Now', null)}
          {move('Later →', monthAfter(from, 3))}
        </span>
      </Filters>
      <Loaded of={pages}>
        {({ nodes, unknownCount, unknownNoticeCount }) => (
          <>
            <div className="across">
              {months.map((month) => (
                <Month
                  key={month}
                  month={month}
                  dates={groupBy(nodes, 'date')}
                  chosen={day}
                  onChoose={(chosen) => set({ day: chosen })}
                />
              ))}
            </div>
            <p className="muted">
              ■ Expiry, ▲ last day for notice; each contract’s first of either. Not shown:{' '}
              <To path="/" params={{ ...params, term: 'NO_END' }}>
                {counted(unknownCount, 'term')} with no known end
              </To>
              , and{' '}
              <To path="/" params={{ ...params, term: 'NO_NOTICE' }}>
                {counted(unknownNoticeCount, 'renewal')} with no known notice period
              </To>
              .
            </p>
            {onDay(nodes).length > 0 ? (
              <Table label="Expiries and notice days" columns={COLUMNS} rows={onDay(nodes)} sorting="here" />
            ) : (
              <Empty title="No expiry or notice day is known then.">
                Look later, or read the terms that are not shown.
              </Empty>
            )}
            {pages.more && <More of={pages} />}
          </>
        )}
      </Loaded>
    </LibraryView>
  );
}
