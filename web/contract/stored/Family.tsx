import type { ReactNode } from 'react';
import { Badge } from '../../parts/Badge';
import { ContractLink } from '../../parts/links';
import { nameOf, said } from '../../parts/words';
import { Correct } from '../corrections/Correct';
import { Section } from '../panels/Section';
import { Some } from '../panels/Some';
import { Jump } from '../text/Jump';
import type { Cover } from './contractIn';

export function Family({ cover: { id, family, citedAgreements } }: { cover: Cover }): ReactNode {
  const documents = family && family.contracts.length > 1 ? family.contracts : [];
  const cited = citedAgreements.filter(({ target }) => !documents.some((each) => each.id === target?.id));
  return (
    <>
      <Section title="Family" count={documents.length} action={<Correct what="LINK" />}>
        {family?.masterAbsent && (
          <p className="side-warning">
            The contract that this follows is not in the library. Add it, or correct the link.
          </p>
        )}
        <Some of={documents} first={12} none="No other document is linked to it.">
          {(each) => (
            <p className="row">
              <span className="grow">
                {each.id === id ? <strong>{nameOf(each)} (this one)</strong> : <ContractLink of={each} />}
              </span>
              <span className="muted nowrap">{each.agreementDate}</span>
              <Badge>{each.duplicateOf ? 'Copy' : said(each.familyRole)}</Badge>
            </p>
          )}
        </Some>
      </Section>
      {cited.length > 0 && (
        <Section title="Other agreements that it cites" count={cited.length}>
          <Some of={cited} none="">
            {(each) => (
              <p className="row">
                <Jump to={each} className="grow">
                  {each.title}
                </Jump>
                <span className="muted nowrap">{each.date}</span>
                {each.target ? <ContractLink of={each.target}>Open</ContractLink> : <Badge>Not in the library</Badge>}
              </p>
            )}
          </Some>
        </Section>
      )}
    </>
  );
}
