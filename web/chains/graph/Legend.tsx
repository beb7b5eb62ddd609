import type { ReactNode } from 'react';
import { qualifiersOf, type Claimed } from '../linkWords';
import { Stroke } from './Stroke';

const SAMPLES: Claimed[] = [
  { kind: 'CAUSE', stance: 'STATED' },
  { kind: 'CAUSE', stance: 'HEDGED' },
  { kind: 'CAUSE', stance: 'DENIED' },
  { kind: 'PREVENTION', stance: 'STATED' },
  { kind: 'CONDITION', stance: 'STATED' },
  { kind: 'PURPOSE', stance: 'STATED' },
];

export function Legend(): ReactNode {
  return (
    <ul className="link-legend row grow muted" aria-label="Legend">
      {SAMPLES.map((sample) => (
        <li key={sample.kind + sample.stance}>
          <svg width="36" height="12" aria-hidden>
            <Stroke of={sample} path="M0,6 H34" />
          </svg>
          {qualifiersOf(sample)[0] ?? 'stated'}
        </li>
      ))}
      <li>
        <span className="link-label stated" aria-hidden>
          2
        </span>
        sources
      </li>
    </ul>
  );
}
