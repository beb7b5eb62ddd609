import type { ReactNode } from 'react';
import { Section } from '../panels/Section';
import { Some } from '../panels/Some';
import { Jump } from '../text/Jump';
import type { Reading } from '../text/Reading';
import { citeOf, Excerpt } from './Excerpt';
import type { Finding } from './Finding';

interface Props {
  /** The heading of the findings to list. */
  list: string;
  reading: Reading;
  findings: Finding[];
  /** What to say if there are none. */
  none?: string;
  children?: ReactNode;
}

export function FindingList({ list, reading, findings, none = 'None found.', children }: Props): ReactNode {
  const own = findings.filter((each) => each.list === list);
  return (
    <Section title={list} count={own.length}>
      {children}
      <Some of={own} none={none}>
        {(finding) => (
          <>
            <p className="row">
              <Jump to={finding} className="grow">
                {citeOf(reading, finding)}
              </Jump>
              <span className="muted finding-label">{finding.label}</span>
            </p>
            {!QUOTED_IN_NOTE.includes(finding.kind) && <Excerpt reading={reading} of={finding} />}
            {finding.kind !== 'answer' && finding.note && <p>{finding.note}</p>}
            {finding.more}
          </>
        )}
      </Some>
    </Section>
  );
}

const QUOTED_IN_NOTE: Finding['kind'][] = ['slip', 'broken'];
