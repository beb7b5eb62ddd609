import { useQueryClient } from '@tanstack/react-query';
import sumBy from 'lodash/sumBy';
import { useEffect, useState, type ReactNode } from 'react';
import { JobsDocument, type JobsQuery } from '../api/operations';
import { useAnswer } from '../api/useAnswer';
import { To } from '../parts/links';
import { count, counted } from '../parts/words';

type Job = JobsQuery['jobs']['nodes'][number];

const POLL_MS = 700;
/** Where the browser keeps when the last job whose failures were dismissed was submitted. */
const DISMISSED = 'clausal.dismissed';

const isOpen = ({ status }: Job): boolean => status === 'QUEUED' || status === 'RUNNING';

/** How far the open jobs have come, and whether anything failed. The rest of the page follows as documents arrive. */
export function Progress(): ReactNode {
  const answers = useQueryClient();
  const [dismissed, setDismissed] = useState(localStorage.getItem(DISMISSED) ?? '');
  const jobs =
    useAnswer(
      JobsDocument,
      { first: 50 },
      { refetchInterval: ({ state }) => (state.data?.jobs.nodes.some(isOpen) ? POLL_MS : false) },
    ).data?.jobs.nodes ?? [];
  const open = jobs.filter(isOpen);
  const [done, total] = [sumBy(open, 'done'), sumBy(open, 'total')];
  const busy = open.length > 0;
  useEffect(() => {
    if (busy) return () => void answers.invalidateQueries(undefined, { cancelRefetch: false });
  }, [answers, busy, done]);

  const failed = sumBy(
    jobs.filter(({ submitted }) => submitted > dismissed),
    ({ failures, error }) => failures.length + Number(error !== null),
  );
  function dismiss(): void {
    const { submitted } = jobs.find((job) => !isOpen(job))!;
    localStorage.setItem(DISMISSED, submitted);
    setDismissed(submitted);
  }
  return (
    <>
      {busy && (
        <p className="panel row progress" role="status">
          <progress aria-label="Documents" value={done < total ? done : undefined} max={total} />
          {open.every(({ removes }) => removes)
            ? done < total
              ? 'Removing…'
              : 'Removed. Erasing the last traces…'
            : done < total
              ? `Read ${count(done)} of ${count(total)}.`
              : 'Reading and comparing…'}
          <span className="muted">You may leave this page.</span>
        </p>
      )}
      {failed > 0 && (
        <p className="problem row" role="alert">
          <span className="grow">
            {counted(failed, 'failure')}. <To path="/library/jobs">See what failed and why</To>
          </span>
          {!busy && <button onClick={dismiss}>Dismiss</button>}
        </p>
      )}
    </>
  );
}
