import type { ReactNode } from 'react';

/** What could not be read, or was ambiguous. */
export function Warnings({ of }: { of: string[] }): ReactNode {
  return of.map((warning, i) => (
    <p key={i} className="side-warning">
      <strong>Warning:</strong> {warning}
    </p>
  ));
}
