import type { ReactNode } from 'react';
import { SearchDocument, type SearchQuery } from '../api/operations';
import { useAnswer } from '../api/useAnswer';
import { sheetOf, traceColumns, type Column } from '../parts/Column';
import { Choice, Sought } from '../parts/fields';
import { ContractLink, ReportLink } from '../parts/links';
import { Empty, Loaded } from '../parts/states';
import { Table } from '../parts/Table';
import { clauseName, nameOf } from '../parts/words';
import { useViewState } from '../shell/address';
import { Filters } from './Filters';
import { LibraryView } from './LibraryView';
import { useFilter } from './useFilter';

type Hit = SearchQuery['search'][number];

const COLUMNS: Column<Hit>[] = [
  { header: 'Passage', value: ({ sentence }) => sentence.text, className: 'quoted passage' },
  {
    header: 'Document',
    value: ({ sentence }) => nameOf(sentence.document),
    cell: ({ sentence, sentence: { document } }) =>
      document.__typename === 'Contract' ? (
        <ContractLink of={document} at={sentence} />
      ) : (
        <ReportLink of={document} at={sentence} />
      ),
  },
  { header: 'Clause', value: ({ sentence }) => sentence.clause && clauseName(sentence.clause) },
  { header: 'Score', value: ({ score }) => score, exportOnly: true },
  ...traceColumns<Hit>(({ sentence }) => sentence.document),
];

export function Search(): ReactNode {
  const [state, set] = useViewState();
  const { collection, where } = useFilter().scope;
  const [text, among] = [state.get('q'), state.get('in')];
  const scope = among === 'reports' ? { reports: {} } : { where: where ?? (among ? {} : undefined) };
  const answer = useAnswer(SearchDocument, { text: text ?? '', collection, ...scope }, { enabled: text !== null });
  const hits = answer.data?.search;
  return (
    <LibraryView
      title="Search"
      question={text ? answer.question : undefined}
      sheet={hits && (() => sheetOf(COLUMNS, hits))}
    >
      <div className="row">
        <Sought
          label="Words, or a sentence like the one you want"
          size={70}
          onEnter
          autoFocus
          value={text}
          onChange={(q) => set({ q })}
        />
        <Choice
          label="In"
          none={where ? 'These contracts' : 'Everything'}
          options={[
            ['contracts', 'Contracts'],
            ['reports', 'Reports'],
          ]}
          value={among}
          onChange={(value) => set({ in: value })}
        />
      </div>
      {among !== 'reports' && <Filters />}
      {text === null ? (
        <Empty title="Search by words and by meaning.">Try “the supplier may raise its prices”.</Empty>
      ) : (
        <Loaded of={answer}>
          {({ search }) =>
            search.length > 0 ? (
              <Table label="Passages, best first" columns={COLUMNS} rows={search} />
            ) : (
              <Empty title="Nothing was found.">Try other words, or take out a filter.</Empty>
            )
          }
        </Loaded>
      )}
    </LibraryView>
  );
}
