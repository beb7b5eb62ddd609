import sum from 'lodash/sum';
import type { Node } from '../../graph/model';
import type { DeviationBasis } from '../../graph/vocabulary';

type Counted = Pick<Node<'Deviation'>, 'values' | 'counts' | 'basis'>;

const WHO: Record<DeviationBasis, string> = {
  SAME_FORM: 'contracts on the same form',
  PEERS: 'peers that word it alike',
  SHIPPED: 'public contracts that word it alike',
};

export function spreadOf({ values, counts }: Counted): { value: string; contractCount: number }[] {
  return values.map((value, i) => ({ value, contractCount: counts[i]! }));
}

/** "Of 12 peers that word it alike, 9 have 30 days and 3 have 60 days." */
export function deviationSummary(deviation: Counted): string {
  const spread = spreadOf(deviation).sort((a, b) => b.contractCount - a.contractCount);
  const parts = spread.slice(0, 3).map(({ value, contractCount }) => {
    const [isOne, isMood] = [contractCount === 1, /^(?:negative|affirmative)$/.test(value)];
    return isMood
      ? `${contractCount} ${isOne ? 'is' : 'are'} ${value}`
      : `${contractCount} ${isOne ? 'has' : 'have'} “${value}”`;
  });
  const total = sum(deviation.counts);
  const who = total === 1 ? WHO[deviation.basis].replace(/s\b/, '') : WHO[deviation.basis];
  return `Of ${total} ${who}, ${new Intl.ListFormat('en-GB').format(parts)}.`;
}
