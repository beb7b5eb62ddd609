import type { ReactNode } from 'react';
import { ask } from '../api/ask';
import { CountsByDocument, CountsDocument, type Counted, type GroupsFragment } from '../api/operations';
import { useAnswer } from '../api/useAnswer';
import { allOf } from '../api/usePages';
import { Choice } from '../parts/fields';
import { To } from '../parts/links';
import type { Sheet } from '../parts/save';
import { Loaded } from '../parts/states';
import { count, counted } from '../parts/words';
import { useViewState, type Params } from '../shell/address';
import { Filters, NoContracts } from './Filters';
import { LibraryView } from './LibraryView';
import { UNKNOWN, useFilter } from './useFilter';

type Group = GroupsFragment['nodes'][number];

const GROUPINGS = { type: 'TYPE', law: 'LAW', party: 'PARTY' } as const;
type Grouping = keyof typeof GROUPINGS;
const NAMES = Object.keys(GROUPINGS) as Grouping[];

const labelOf = (group: Group): string => group.contractType ?? group.governingLaw ?? group.party?.name ?? UNKNOWN;

export function Counts(): ReactNode {
  const [state, set] = useViewState();
  const { scope, params } = useFilter();
  const of: Counted = state.has('of') ? 'FAMILIES' : 'CONTRACTS';
  const answer = useAnswer(CountsDocument, { ...scope, of }, { keepLast: true });
  const total = answer.data?.all.nodes[0]?.count;
  async function sheet(): Promise<Sheet> {
    const lists = NAMES.map(async (name) => {
      const groups = await allOf(
        async (after) =>
          (await ask(CountsByDocument, { ...scope, of, by: GROUPINGS[name], first: 1000, after })).counts,
      );
      return groups.map((group) => [name, labelOf(group), group.count]);
    });
    return [['By', 'Group', of === 'FAMILIES' ? 'Families' : 'Contracts'], ...(await Promise.all(lists)).flat()];
  }
  const note =
    total !== undefined && (of === 'FAMILIES' ? counted(total, 'family', 'families') : counted(total, 'contract'));
  return (
    <LibraryView
      title="Counts"
      note={note && `${note}. Copies count once, and unfilled templates not at all.`}
      question={answer.question}
      sheet={sheet}
    >
      <Filters>
        <Choice
          label="Count"
          none="Contracts"
          options={[['families', 'Families']]}
          value={state.get('of')}
          onChange={(value) => set({ of: value })}
        />
      </Filters>
      <Loaded of={answer}>
        {(data) =>
          total ? (
            <div className="across">
              {NAMES.map((name) => (
                <Bars key={name} by={name} groups={data[name]} filter={params} />
              ))}
            </div>
          ) : (
            <NoContracts />
          )
        }
      </Loaded>
    </LibraryView>
  );
}

/** A list of links with a meter each, which the keyboard and a screen reader can use as a drawn chart could not be. */
function Bars({ by, groups, filter }: { by: Grouping; groups: GroupsFragment; filter: Params }): ReactNode {
  const rest = groups.totalCount - groups.nodes.length;
  return (
    <section className="panel stack" aria-label={`By ${by}`}>
      <h2>By {by}</h2>
      <ul className="bars">
        {groups.nodes.map((group, i) => (
          <li key={i}>
            <span className="clipped" title={labelOf(group)}>
              {group.party ? (
                <To path={`/parties/${group.party.id}`}>{labelOf(group)}</To>
              ) : by === 'party' ? (
                UNKNOWN
              ) : (
                <To path="/" params={{ ...filter, [by]: labelOf(group) }}>
                  {labelOf(group)}
                </To>
              )}
            </span>
            <meter aria-hidden value={group.count} max={groups.nodes[0]!.count} />
            <span className="numeric">{count(group.count)}</span>
          </li>
        ))}
      </ul>
      {rest > 0 && <p className="muted">The export has the other {count(rest)}.</p>}
    </section>
  );
}
