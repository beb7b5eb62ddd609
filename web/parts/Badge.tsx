import type { ReactNode } from 'react';
import type { TermStatus } from '../api/operations';
import { said } from './words';

type Tone = 'good' | 'warn' | 'bad';

/** Its words carry the meaning. The tone only repeats it. */
export function Badge({ tone, title, children }: { tone?: Tone; title?: string; children: ReactNode }): ReactNode {
  return (
    <span className={`badge ${tone ?? ''}`} title={title}>
      {children}
    </span>
  );
}

const TONES: Partial<Record<TermStatus, Tone>> = { IN_FORCE: 'good', EXPIRED_UNLESS_RENEWED: 'warn' };

export function StatusBadge({ status }: { status: TermStatus }): ReactNode {
  return <Badge tone={TONES[status]}>{said(status)}</Badge>;
}
