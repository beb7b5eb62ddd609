import groupBy from 'lodash/groupBy';
import type { ReactNode } from 'react';
import { Jump } from '../text/Jump';
import { NOT_FOUND, type Fact } from './Fact';
import { Section } from './Section';
import { Warnings } from './Warnings';

interface Props {
  facts: Fact[];
  warnings: string[];
  /** What stands at the end of the row that has a label. */
  action?: (label: string) => ReactNode;
}

export function CoverSheet({ facts, warnings, action }: Props): ReactNode {
  return (
    <Section title="Cover sheet">
      <Warnings of={warnings} />
      <dl className="facts">
        {Object.entries(groupBy(facts, 'label')).map(([label, own]) => (
          <div key={label}>
            <dt>{label}</dt>
            {own.map(({ value, note, at, shown }, i) => (
              <dd key={i} className={value === NOT_FOUND ? 'muted' : undefined}>
                {shown ?? (at ? <Jump to={at}>{value}</Jump> : value)} {note && <span className="muted">({note})</span>}
              </dd>
            ))}
            {action?.(label) && <dd className="fact-action">{action(label)}</dd>}
          </div>
        ))}
      </dl>
    </Section>
  );
}
