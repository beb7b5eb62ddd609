import type { ReactNode } from 'react';
import './panels.css';

interface Props {
  title: string;
  count?: number;
  action?: ReactNode;
  children: ReactNode;
}

export function Section({ title, count, action, children }: Props): ReactNode {
  return (
    <section className="side-section" aria-label={title}>
      <div className="row">
        <h2 className="grow">
          {title} {count ? <span className="muted">{count}</span> : null}
        </h2>
        {action}
      </div>
      {children}
    </section>
  );
}
