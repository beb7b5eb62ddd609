import { NO_NODES } from '../api/noNodes';
import { Modality, PartyObligationsDocument, type PartyObligationFragment } from '../api/operations';
import { usePages } from '../api/usePages';
import { Badge } from '../parts/Badge';
import { sheetOf, traceColumns, type Column } from '../parts/Column';
import { Choice, Sought, Switch } from '../parts/fields';
import { ContractLink } from '../parts/links';
import { Empty, Loaded, More } from '../parts/states';
import { Table } from '../parts/Table';
import { nameOf, said } from '../parts/words';
import { useViewState } from '../shell/address';
import type { OfParty, Tab } from './Tab';

const MODALITIES = [Modality.MUST, Modality.MUST_NOT, Modality.MAY];
const TONES = { MUST: 'warn', MUST_NOT: 'bad', MAY: undefined } as const;

const COLUMNS: Column<PartyObligationFragment>[] = [
  {
    header: 'Modality',
    value: ({ modality }) => said(modality),
    cell: ({ modality }) => <Badge tone={TONES[modality]}>{said(modality)}</Badge>,
  },
  {
    header: 'Obligation',
    value: ({ summary }) => summary,
    cell: ({ summary, everyParty }) => (
      <span className="duty" title={summary}>
        {everyParty && <Badge>Every party</Badge>} {summary}
      </span>
    ),
  },
  { header: 'Deadline', value: ({ deadline }) => deadline?.text, className: 'deadline' },
  {
    header: 'Contract',
    value: ({ contract }) => nameOf(contract),
    cell: (duty) => (
      <ContractLink of={duty.contract} at={duty}>
        {[nameOf(duty.contract), duty.clause.citation].filter(Boolean).join(', ')}
      </ContractLink>
    ),
    className: 'duty-source',
  },
  { header: 'Clause', value: ({ clause }) => clause.citation, exportOnly: true },
  { header: 'Due on', value: ({ dueOn }) => dueOn, exportOnly: true },
  { header: 'Conditions', value: ({ conditions }) => conditions.map(({ text }) => text).join('; '), exportOnly: true },
  { header: 'Consequence', value: ({ consequence }) => consequence?.text, exportOnly: true },
  { header: 'Binds every party', value: ({ everyParty }) => everyParty, exportOnly: true },
  ...traceColumns<PartyObligationFragment>(({ contract }) => contract),
];

export function useObligationsTab({ id, collection }: OfParty, enabled: boolean): Tab {
  const [params, set] = useViewState();
  const modality = MODALITIES.find((each) => each === params.get('modality'));
  const [words, hasDeadline] = [params.get('words'), params.has('deadline') || undefined];
  const where = { modality: modality && [modality], hasDeadline, text: words ? { contains: words } : undefined };
  const duties = usePages(
    PartyObligationsDocument,
    { id, where, collection },
    ({ party }) => party?.obligations ?? NO_NODES,
    { enabled },
  );
  const body = (
    <>
      <div className="row">
        <Sought
          label="Find words"
          size={32}
          value={words}
          onChange={(typed) => set({ words: typed }, { replace: true })}
        />
        <Choice
          label="Modality"
          none="Any"
          value={modality ?? null}
          options={MODALITIES.map((each) => [each, said(each)])}
          onChange={(chosen) => set({ modality: chosen })}
        />
        <Switch label="With a deadline" on={!!hasDeadline} onChange={(on) => set({ deadline: on ? 'yes' : null })} />
      </div>
      <Loaded of={duties}>
        {({ nodes }) =>
          nodes.length > 0 ? (
            <>
              <Table label="Obligations" columns={COLUMNS} rows={nodes} />
              <More of={duties} />
            </>
          ) : modality || words || hasDeadline ? (
            <Empty title="No obligation passes.">Use fewer filters.</Empty>
          ) : (
            <Empty title="No obligation was found.">
              Those in templates and superseded clauses are left out. Open one of its contracts to read it.
            </Empty>
          )
        }
      </Loaded>
    </>
  );
  return { question: duties.question, sheet: async () => sheetOf(COLUMNS, await duties.all()), body };
}
