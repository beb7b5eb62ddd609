import type { ReactNode } from 'react';
import type { WordingDifference } from '../api/operations';
import './differences.css';

/** A sentence and the usual wording, side by side, each with the words that the other lacks marked. */
export function Differences({ of }: { of: readonly WordingDifference[] }): ReactNode {
  return (
    <div className="differences">
      {(['HERE', 'USUAL'] as const).map((own) => (
        <figure key={own} className={own.toLowerCase()}>
          <figcaption className="muted">{own === 'HERE' ? 'This contract' : 'The usual wording'}</figcaption>
          <p className="quoted">
            {of.map(({ side, text }, i) => (side === 'BOTH' ? text : side === own && <mark key={i}>{text}</mark>))}
          </p>
        </figure>
      ))}
    </div>
  );
}
