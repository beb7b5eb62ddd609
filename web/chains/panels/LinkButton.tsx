import type { ReactNode } from 'react';
import type { LinkFragment } from '../../api/operations';
import { Badge } from '../../parts/Badge';
import { useExploring } from '../Exploring';
import { qualifiersOf, spokenAs, supportOf, type Claimed } from '../linkWords';

const TONES: Partial<Record<string, 'warn' | 'bad'>> = { hedged: 'warn', denied: 'bad', disputed: 'bad' };

export function Qualifiers({ of }: { of: Claimed }): ReactNode {
  return qualifiersOf(of).map((word) => (
    <Badge key={word} tone={TONES[word]}>
      {word}
    </Badge>
  ));
}

/** A link as words, which opens its sentences. */
export function LinkButton({ of, children }: { of: LinkFragment; children: ReactNode }): ReactNode {
  const { selectLink } = useExploring();
  return (
    <button className="plain link-button" title={spokenAs(of)} onClick={() => selectLink(of)}>
      {children} <Qualifiers of={of} /> <span className="muted nowrap">· {supportOf(of)}</span>
    </button>
  );
}
