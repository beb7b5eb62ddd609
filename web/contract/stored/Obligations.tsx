import type { ReactNode } from 'react';
import { Modality } from '../../api/operations';
import { Badge } from '../../parts/Badge';
import { Choice, Sought, Switch } from '../../parts/fields';
import { Loaded, More } from '../../parts/states';
import { said } from '../../parts/words';
import { useViewState } from '../../shell/address';
import { citeOf, shortened } from '../findings/Excerpt';
import type { Row } from '../findings/sheetOfFindings';
import { Section } from '../panels/Section';
import { Some } from '../panels/Some';
import { Jump } from '../text/Jump';
import type { Reading } from '../text/Reading';
import type { ObligationPages } from './useObligations';

type Obligation = NonNullable<ObligationPages['data']>['nodes'][number];

function noteOf({ deadline, dueOn, consequence }: Obligation): string {
  return [
    deadline && `Due “${deadline.text}”${dueOn ? ` (${dueOn})` : ''}.`,
    consequence && `If not: “${consequence.text}”`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function obligationRow(each: Obligation): Row {
  const label = `${each.subject} ${said(each.modality).toLowerCase()}${each.clause.supersededBy ? ' (superseded)' : ''}`;
  return { section: 'Obligations', label, note: noteOf(each), at: each };
}

export function Obligations({ reading, of }: { reading: Reading; of: ObligationPages }): ReactNode {
  const [params, set] = useViewState();
  const isFiltered = ['who', 'modality', 'deadline'].some((name) => params.has(name));
  return (
    <Section title="Obligations" count={of.data?.totalCount}>
      <div className="row">
        <Sought label="Who" size={9} value={params.get('who')} onChange={(who) => set({ who }, { replace: true })} />
        <Choice
          label="Kind"
          none="Any"
          value={params.get('modality')}
          options={Object.values(Modality).map((each) => [each, said(each)] as const)}
          onChange={(modality) => set({ modality })}
        />
        <Switch
          label="With a deadline"
          on={params.has('deadline')}
          onChange={(on) => set({ deadline: on ? 'yes' : null })}
        />
      </div>
      <Loaded of={of}>
        {({ nodes }) => (
          <Some
            of={nodes}
            first={nodes.length}
            none={isFiltered ? 'None passes these filters. Clear one.' : 'None found.'}
          >
            {(each) => (
              <>
                <p className="row">
                  <Jump to={each} className="grow">
                    {citeOf(reading, each)}
                  </Jump>
                  {each.clause.supersededBy && <Badge tone="warn">Superseded</Badge>}
                  <Badge>{said(each.modality)}</Badge>
                </p>
                <p className="quoted">{shortened(each.summary, 220)}</p>
                {noteOf(each) && <p className="muted">{shortened(noteOf(each), 220)}</p>}
              </>
            )}
          </Some>
        )}
      </Loaded>
      {of.more && <More of={of} />}
    </Section>
  );
}
