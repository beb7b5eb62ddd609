import type { ReactNode } from 'react';
import type { Answer } from '../api/useAnswer';
import type { Pages } from '../api/usePages';
import { count } from './words';

/** `children` say what to do next. */
export function Empty({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="state panel">
      <strong>{title}</strong>
      {children}
    </div>
  );
}

export function Waiting({ children = 'Loading…' }: { children?: ReactNode }): ReactNode {
  return (
    <p className="state waiting" role="status">
      {children}
    </p>
  );
}

export function Problem({ error, retry }: { error: Error | null; retry?: () => void }): ReactNode {
  return (
    error && (
      <p className="problem row" role="alert">
        <span className="grow">{error.message}</span>
        {retry && <button onClick={retry}>Try again</button>}
      </p>
    )
  );
}

/** Shows an answer once it has come, or why it has not. */
export function Loaded<Data>({ of, children }: { of: Answer<Data>; children: (data: Data) => ReactNode }): ReactNode {
  return (
    <div className="stack" aria-busy={of.outdated || (of.data === undefined && !of.error)}>
      <Problem error={of.error} retry={of.retry} />
      {of.data === undefined ? !of.error && <Waiting /> : children(of.data)}
    </div>
  );
}

/** The foot of a paged list. */
export function More({ of: { data, more, fetchingMore } }: { of: Pages }): ReactNode {
  return (
    data && (
      <p className="row muted">
        <span role="status">
          {count(data.nodes.length)} of {count(data.totalCount)}
        </span>
        {more && <button onClick={more}>{fetchingMore ? 'Loading…' : 'Show more'}</button>}
      </p>
    )
  );
}
