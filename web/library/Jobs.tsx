import type { ReactNode } from 'react';
import { JobsDocument, type JobsQuery } from '../api/operations';
import { usePages } from '../api/usePages';
import { Badge } from '../parts/Badge';
import { sheetOf, type Column } from '../parts/Column';
import { Empty, Loaded, More } from '../parts/states';
import { Table } from '../parts/Table';
import { count, counted, said, timeOf } from '../parts/words';
import { LibraryView } from './LibraryView';

type Job = JobsQuery['jobs']['nodes'][number];
type Failure = Job['failures'][number];

const FAILURES: Column<Failure>[] = [
  { header: 'File', value: ({ source }) => source },
  { header: 'Why it failed', value: ({ cause }) => cause },
  { header: 'What to do', value: ({ remedy }) => remedy },
];

const EXPORTED: Column<Failure & { job: Job }>[] = [
  { header: 'Submitted', value: ({ job }) => job.submitted },
  { header: 'Status', value: ({ job }) => said(job.status) },
  { header: 'Outcome', value: ({ job }) => outcomeOf(job) },
  ...FAILURES,
];

function outcomeOf({ removes, done, total, failures }: Job): string {
  return `${removes ? 'Removed' : 'Added'} ${count(done - failures.length)} of ${counted(total, 'document')}`;
}

function rowsOf(job: Job): (Failure & { job: Job })[] {
  const whole =
    job.error !== null || job.failures.length === 0 ? [{ source: '', cause: job.error ?? '', remedy: '' }] : [];
  return [...whole, ...job.failures].map((failure) => ({ ...failure, job }));
}

export function Jobs(): ReactNode {
  const pages = usePages(JobsDocument, {}, (data) => data.jobs, { size: 20 });
  return (
    <LibraryView
      title="Activity"
      question={pages.question}
      sheet={async () => sheetOf(EXPORTED, (await pages.all()).flatMap(rowsOf))}
    >
      <Loaded of={pages}>
        {({ nodes }) =>
          nodes.length === 0 ? (
            <Empty title="Nothing has been added or removed through this server.">
              Drop files or a folder on this page.
            </Empty>
          ) : (
            <>
              {nodes.map((job) => (
                <section key={job.id} className="panel stack">
                  <div className="row">
                    <h2>{outcomeOf(job)}</h2>
                    <Badge tone={job.error ? 'bad' : undefined}>{said(job.status)}</Badge>
                    <span className="muted">{timeOf(job.submitted)}</span>
                  </div>
                  {job.error && <p className="problem">{job.error}</p>}
                  {job.failures.length > 0 && (
                    <Table
                      label={`Failures of ${timeOf(job.submitted)}`}
                      columns={FAILURES}
                      rows={job.failures}
                      sorting="here"
                    />
                  )}
                </section>
              ))}
              <More of={pages} />
            </>
          )
        }
      </Loaded>
    </LibraryView>
  );
}
