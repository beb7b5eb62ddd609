import { useMutation } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import type { Question } from '../api/ask';
import { saveCsv, type Sheet } from './save';
import { Problem } from './states';
import './parts.css';

interface Props {
  title: string;
  /** Beside the title. */
  note?: ReactNode;
  /** What the view asks, for the playground. */
  question?: Question;
  /** What the view shows, for a spreadsheet: all of it, not only the pages that were fetched. */
  sheet?: () => Sheet | Promise<Sheet>;
  /** The export's file name, if it is not the title. */
  name?: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function View({ title, note, question, sheet, name = title, actions, children }: Props): ReactNode {
  const exporting = useMutation({ mutationFn: async () => saveCsv(name, await sheet!()) });
  useEffect(() => {
    document.title = `${title} – Clausal`;
  }, [title]);
  return (
    <div className="stack">
      <div className="row view-head">
        <h1>{title}</h1>
        <span className="muted grow">{note}</span>
        {actions}
        {sheet && (
          <button disabled={exporting.isPending} onClick={() => exporting.mutate()}>
            {exporting.isPending ? 'Exporting…' : 'Export CSV'}
          </button>
        )}
        {question && (
          <a className="button" href={playgroundAddress(question)} target="_blank" rel="noreferrer">
            Open in playground
          </a>
        )}
      </div>
      <Problem error={exporting.error} />
      {children}
    </div>
  );
}

/** In the fragment, which is not sent to the server and so may be long. */
function playgroundAddress({ query, variables }: Question): string {
  const asked = new URLSearchParams({ query: query.trim(), variables: JSON.stringify(variables, null, 2) });
  return `/playground#${asked.toString()}`;
}
