import { useState, type ReactNode } from 'react';
import { VerdictsDocument, WithdrawVerdictDocument, type VerdictsQuery } from '../api/operations';
import { useChange } from '../api/useChange';
import { usePages } from '../api/usePages';
import { sheetOf, type Column } from '../parts/Column';
import { Dialog } from '../parts/Dialog';
import { ContractLink, To } from '../parts/links';
import { Empty, Loaded, More } from '../parts/states';
import { Table } from '../parts/Table';
import { View } from '../parts/View';
import { nameOf, said, timeOf } from '../parts/words';
import { useCollection } from '../shell/address';
import { RareTabs } from './RareTabs';
import { VerdictBadge } from './Verdict';

type Row = VerdictsQuery['verdicts']['nodes'][number];

const COLUMNS: Column<Row>[] = [
  { header: 'Verdict', value: ({ decision }) => said(decision), cell: (row) => <VerdictBadge of={row} /> },
  { header: 'Changed since', value: ({ outdated }) => outdated, exportOnly: true },
  { header: 'Note', value: ({ note }) => note, className: 'note' },
  {
    header: 'Contract',
    value: ({ contract }) => contract && nameOf(contract),
    cell: ({ contract }) => contract && <ContractLink of={contract} />,
  },
  {
    header: 'Clause',
    value: ({ clause, citation }) => (clause ? clause.citation : citation),
    cell: (row) =>
      row.clause ? (
        <To path="/rare" params={{ clause: row.clause.id }}>
          {row.clause.citation ?? 'Unnumbered'}
        </To>
      ) : (
        <Gone verdict={row} />
      ),
  },
  {
    header: 'Wording judged',
    value: ({ wording }) => wording,
    cell: ({ wording }) => <span className="quoted lines">{wording}</span>,
    className: 'passage',
  },
  { header: 'When', value: ({ made }) => made, cell: ({ made }) => timeOf(made), className: 'nowrap' },
  { header: 'Source', value: ({ contract }) => contract?.source, exportOnly: true },
];

/** A verdict with no clause can be withdrawn only here. */
function Gone({ verdict: { id, wording } }: { verdict: Row }): ReactNode {
  const [asked, setAsked] = useState(false);
  const withdrawing = useChange(WithdrawVerdictDocument);
  return (
    <>
      Taken out.{' '}
      <button className="plain" onClick={() => setAsked(true)}>
        Withdraw…
      </button>
      {asked && (
        <Dialog
          title="Withdraw the verdict and its note?"
          confirm="Withdraw"
          onConfirm={() => withdrawing.mutateAsync({ id })}
          onClose={() => setAsked(false)}
        >
          <p className="quoted">{wording}</p>
        </Dialog>
      )}
    </>
  );
}

export function Verdicts(): ReactNode {
  const pages = usePages(VerdictsDocument, { collection: useCollection() }, (data) => data.verdicts);
  return (
    <View
      title="Rare clauses"
      name="Verdicts"
      question={pages.question}
      sheet={async () => sheetOf(COLUMNS, await pages.all())}
    >
      <RareTabs />
      <Loaded of={pages}>
        {({ nodes }) =>
          nodes.length === 0 ? (
            <Empty title="No clause has been accepted or flagged.">
              Start with the <To path="/rare">rarest</To>.
            </Empty>
          ) : (
            <>
              <Table label="Verdicts, the latest first" columns={COLUMNS} rows={nodes} />
              <More of={pages} />
            </>
          )
        }
      </Loaded>
    </View>
  );
}
