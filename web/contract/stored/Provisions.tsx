import uniqBy from 'lodash/uniqBy';
import type { ReactNode } from 'react';
import type { ContractProvisionsQuery, Doubt, HeldProvisionFragment, Presence } from '../../api/operations';
import type { Answer } from '../../api/useAnswer';
import { Switch } from '../../parts/fields';
import { ContractLink } from '../../parts/links';
import { Loaded } from '../../parts/states';
import { nameOf, said } from '../../parts/words';
import { useViewState } from '../../shell/address';
import { Correct } from '../corrections/Correct';
import { shortened } from '../findings/Excerpt';
import type { Row } from '../findings/sheetOfFindings';
import { Section } from '../panels/Section';
import { Some } from '../panels/Some';
import { Jump } from '../text/Jump';
import { contractIn } from './contractIn';

const PRESENCES: Presence[] = ['HAS', 'UNSURE', 'LACKS'];
const MOST_PASSAGES = 3;

const DOUBTS: Record<Doubt, string> = {
  MASTER_ABSENT: 'Its family has no whole contract in the library.',
  PART_OF_ANOTHER: 'This is not a whole contract.',
  REDACTED: 'A passage that could be it was blacked out.',
  REWORDED: 'An amendment replaced the clause with wording that was not recognised.',
  UNREADABLE: 'Some of the document could not be read.',
  WEAK_EVIDENCE: 'The evidence is weak.',
};

export function provisionRow({ name, presence, doubt, passages }: HeldProvisionFragment): Row {
  const note = doubt ? `${said(presence)}. ${DOUBTS[doubt]}` : said(presence);
  return { section: 'Provisions', label: name, note, at: presence === 'LACKS' ? undefined : passages[0] };
}

export function Provisions({ id, of }: { id: string; of: Answer<ContractProvisionsQuery> }): ReactNode {
  const [params, set] = useViewState();
  return (
    <Loaded of={of}>
      {(data) => {
        const { provisions = [], family } = contractIn(data) ?? {};
        const hasRelatives = !!family && family.documentCount > 1;
        const amended = hasRelatives && params.has('amended');
        const shown = amended ? family.provisions : provisions;
        return (
          <div>
            {hasRelatives && (
              <div className="side-section">
                <Switch
                  label="The whole family, as amended"
                  on={amended}
                  onChange={(on) => set({ amended: on ? 'yes' : null })}
                />
              </div>
            )}
            {PRESENCES.map((presence) => {
              const own = shown.filter((each) => each.presence === presence);
              return (
                <Section key={presence} title={said(presence)} count={own.length}>
                  <Some of={own} first={own.length} none="None.">
                    {(provision) => <Held id={id} provision={provision} correctable={!amended} />}
                  </Some>
                </Section>
              );
            })}
          </div>
        );
      }}
    </Loaded>
  );
}

interface HeldProps {
  id: string;
  provision: HeldProvisionFragment;
  correctable: boolean;
}

function Held({ id, provision: { name, presence, doubt, passages }, correctable }: HeldProps): ReactNode {
  const worthReading = presence === 'LACKS' ? [] : passages;
  const cited = uniqBy(worthReading, ({ document, clause }) => `${document.id} ${clause?.citation}`).slice(
    0,
    MOST_PASSAGES,
  );
  return (
    <>
      <p className="row">
        <span className="grow">{name}</span>
        <span className="provision-cites">
          {cited.map(({ document, clause, ...at }, i) =>
            document.id === id ? (
              <Jump key={i} to={at}>
                {clause?.citation ?? 'View'}
              </Jump>
            ) : (
              <ContractLink key={i} of={document} at={at}>
                {shortened(nameOf(document), 24)}
              </ContractLink>
            ),
          )}
        </span>
        {correctable && <Correct what="PROVISION" name={name} has={presence !== 'HAS'} />}
      </p>
      {doubt && <p className="muted">{DOUBTS[doubt]}</p>}
    </>
  );
}
