import { FORMAT_VERSION } from '../graph/model';
import { status } from '../questions/status';
import { withGraph } from './withGraph';
import { counted, countedDocuments, incomparableLine, printable } from './wording';

export async function statusCommand({ db }: { db: string }): Promise<void> {
  const { counts, contractTypes, collections, openJobs, queued, outdated, stale, current } = await withGraph(
    db,
    { create: false, asItIs: true },
    status,
  );
  const row = (name: string, count: number | null): string =>
    `${name.padEnd(24)}${(count ?? 0).toLocaleString('en').padStart(10)}`;
  const lines = [
    `Database: ${db} (format ${FORMAT_VERSION})`,
    row('Contracts', counts.Contract),
    ...contractTypes.map(({ id, contractCount }) => row(`  ${id}`, contractCount)),
    row('Clauses', counts.Clause),
    row('Parties', counts.Party),
    row('Reports', counts.Report),
    row('Causal relations', counts.CausalRelation),
    row('Events', counts.Event),
    row('Sentences', counts.Sentence),
    ...collections.map(
      ({ name, contractCount, reportCount }) =>
        `Collection ${name}: ${counted(contractCount, 'contract')}, ${counted(reportCount, 'report')}`,
    ),
    ...(openJobs > 0 ? [`${counted(openJobs, 'job')} not finished. "clausal serve" runs them.`] : []),
    ...(queued ? ['Documents wait for workers. "clausal queue" lists them.'] : []),
    ...(outdated.Contract + outdated.Report > 0
      ? [`${countedDocuments(outdated)} from an earlier release. Any other command upgrades them.`]
      : []),
    ...(stale.contracts + stale.reports > 0
      ? [
          `Stale: other models read ${countedDocuments({ Contract: stale.contracts, Report: stale.reports })}. Run "clausal reanalyse".`,
        ]
      : []),
    ...(stale.incomparable > 0 ? [incomparableLine(stale.incomparable)] : []),
    current
      ? 'Scores and events are current.'
      : 'Scores and events are not current. If no ingest is running, run the last one again.',
  ];
  console.log(lines.map(printable).join('\n'));
}
