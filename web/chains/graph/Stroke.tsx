import type { ReactNode } from 'react';
import type { Claimed } from '../linkWords';

const HEADS = {
  CAUSE: 'M1,1.5 L9,5 L1,8.5 Z',
  PREVENTION: 'M6,0 H9 V10 H6 Z',
  CONDITION: 'M0.5,5 L4.75,1.5 L9,5 L4.75,8.5 Z',
  PURPOSE: 'M2,5 a3.5,3.5 0 1 0 7,0 a3.5,3.5 0 1 0 -7,0',
};

export function toneOf({ stance }: Claimed): string {
  return stance.toLowerCase();
}

/** A link's line. Its head shows its kind, and its dashes its stance, or its kind if it is stated. */
export function Stroke({ of, path }: { of: Claimed; path: string }): ReactNode {
  return <path className={`stroke ${of.kind.toLowerCase()} ${toneOf(of)}`} d={path} markerEnd={`url(#${of.kind})`} />;
}

export function Arrowheads(): ReactNode {
  return (
    <svg className="unseen arrowheads" aria-hidden>
      {Object.entries(HEADS).map(([kind, shape]) => (
        <marker
          key={kind}
          id={kind}
          viewBox="-1 -1 12 12"
          refX="8.5"
          refY="5"
          markerWidth="13"
          markerHeight="13"
          markerUnits="userSpaceOnUse"
          orient="auto"
        >
          <path d={shape} />
        </marker>
      ))}
    </svg>
  );
}
