import { type KeyboardEvent, type ReactNode } from 'react';
import { ContractTypesDocument, RareClausesDocument, Standing, type RareClausesQuery } from '../api/operations';
import { useAnswer } from '../api/useAnswer';
import { usePages } from '../api/usePages';
import { sheetOf, traceColumns, type Column } from '../parts/Column';
import { Choice } from '../parts/fields';
import { To } from '../parts/links';
import { Empty, Loaded, More } from '../parts/states';
import { View } from '../parts/View';
import { clauseName, count, nameOf, said } from '../parts/words';
import { useCollection, useViewState } from '../shell/address';
import { RareClause } from './RareClause';
import { RareTabs } from './RareTabs';
import { VerdictBadge } from './Verdict';
import './rare.css';

type Row = RareClausesQuery['rareClauses']['nodes'][number];

const partiesOf = ({ contract }: Row): string => contract.parties.map(({ name }) => name).join('; ');

const COLUMNS: Column<Row>[] = [
  { header: 'Rarity', value: ({ rarity }) => rarity },
  { header: 'Type', value: ({ contract }) => contract.contractType?.name },
  { header: 'Contract', value: ({ contract }) => nameOf(contract) },
  { header: 'Parties', value: partiesOf },
  { header: 'Clause', value: clauseName },
  { header: 'Rarest sentence', value: ({ rarestSentence }) => rarestSentence?.text },
  { header: 'Verdict', value: ({ verdict }) => verdict && said(verdict.decision) },
  { header: 'Changed since', value: ({ verdict }) => verdict?.outdated },
  { header: 'Note', value: ({ verdict }) => verdict?.note },
  ...traceColumns<Row>(({ contract }) => contract),
];

const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

function step(event: KeyboardEvent<HTMLElement>): void {
  const items = [...event.currentTarget.querySelectorAll('button')];
  const by = STEPS[event.key];
  const next = by && items[items.indexOf(event.target as HTMLButtonElement) + by];
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.click();
}

export function RareClauses(): ReactNode {
  const [state, set] = useViewState();
  const collection = useCollection();
  const type = state.get('type');
  const standing = Object.values(Standing).find((each) => each === state.get('standing')) ?? null;
  const types = useAnswer(ContractTypesDocument, { collection }).data?.contractTypes ?? [];
  const pages = usePages(RareClausesDocument, { collection, type, standing }, (data) => data.rareClauses, { size: 30 });
  const chosen = state.get('clause') ?? pages.data?.nodes[0]?.id;
  return (
    // The list goes on to the most ordinary clause, so the export stops where the reader has.
    <View
      title="Rare clauses"
      question={pages.question}
      sheet={pages.data && (() => sheetOf(COLUMNS, pages.data!.nodes))}
    >
      <RareTabs />
      <div className="row">
        <Choice
          label="Type"
          none="All types"
          value={type}
          options={types.map(({ name, contractCount }) => [name, `${name} (${count(contractCount)})`] as const)}
          onChange={(value) => set({ type: value, clause: null })}
        />
        <Choice
          label="Show"
          none="All"
          value={standing}
          options={Object.values(Standing).map((each) => [each, said(each)] as const)}
          onChange={(value) => set({ standing: value, clause: null })}
        />
      </div>
      <Loaded of={pages}>
        {({ nodes }) =>
          chosen === undefined ? (
            <Empty title="There is no such clause here.">
              {standing ? (
                'Choose “All” under Show.'
              ) : (
                <>
                  Choose another type, or add contracts in the <To path="/">library</To>.
                </>
              )}
            </Empty>
          ) : (
            <div className="rare">
              <div className="rare-list">
                <ol aria-label="Clauses, rarest first" onKeyDown={step}>
                  {nodes.map((row) => (
                    <Item
                      key={row.id}
                      row={row}
                      current={row.id === chosen}
                      tabStop={row === (nodes.find(({ id }) => id === chosen) ?? nodes[0])}
                      onChoose={() => set({ clause: row.id }, { replace: true })}
                    />
                  ))}
                </ol>
                <More of={pages} />
              </div>
              <RareClause id={chosen} />
            </div>
          )
        }
      </Loaded>
    </View>
  );
}

interface ItemProps {
  row: Row;
  current: boolean;
  /** The list is one stop for Tab, and the arrows move within it. */
  tabStop: boolean;
  onChoose: () => void;
}

function Item({ row, current, tabStop, onChoose }: ItemProps): ReactNode {
  return (
    <li>
      <button aria-current={current} tabIndex={tabStop ? 0 : -1} onClick={onChoose}>
        <span className="row">
          <strong className="grow">{clauseName(row)}</strong>
          <VerdictBadge of={row.verdict} />
          <span className="muted numeric">{row.rarity?.toFixed(2)}</span>
        </span>
        <span className="quoted">{row.rarestSentence?.text}</span>
        <span className="muted clipped">{partiesOf(row) || nameOf(row.contract)}</span>
      </button>
    </li>
  );
}
