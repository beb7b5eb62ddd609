import type { ReactNode } from 'react';
import { count } from '../../parts/words';
import { useViewState } from '../../shell/address';
import { LISTS, type Finding } from '../findings/Finding';

interface Props {
  findings: Finding[];
  missing: number;
  /** Until all have been found, it only keeps their place. */
  isKnown: boolean;
}

/** How much there is to read, on the way to the findings. */
export function Tally({ findings, missing, isKnown }: Props): ReactNode {
  const [, set] = useViewState();
  const counts = {
    Rare: findings.filter(({ kind, list }) => kind === 'rare' && list).length,
    Deviations: findings.filter(({ list }) => list === LISTS.deviations).length,
    Missing: missing,
    Slips: findings.filter(({ list }) => list === LISTS.slips).length,
  };
  return (
    <button className="tally" title="Open the findings" onClick={() => set({ tab: 'findings' })}>
      {Object.entries(counts).map(([label, number]) => (
        <span key={label}>
          <strong>{isKnown ? count(number) : '…'}</strong> {label}
        </span>
      ))}
    </button>
  );
}
