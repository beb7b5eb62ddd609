import { join } from 'node:path';
import { create } from '../../graph/changes';
import { submitFiles } from '../../ingest/jobs/jobs';
import { lease } from './contracts';
import { emptyGraph, EXAMPLES, folderOf } from './graph';

/** A SQLite graph with a family, a copy, events, a correction, a verdict, a key and an open job. */
export async function graphToCopy() {
  const graph = await emptyGraph(false);
  const room = ['haulage-master.txt', 'haulage-amendment-1.txt'].map((name) => join(EXAMPLES, 'data-room', name));
  const leases = folderOf({ 'a.txt': lease(1), 'b.txt': lease(1), 'c.txt': lease(2) });
  await graph.ingest([...room, leases, join(EXAMPLES, 'reports/harbour-wire.jsonl')]);
  const [{ id, contract }] = await graph.store.find('Clause', { limit: 1 });
  await graph.ask(`mutation { setElement(contract: "${contract}", kind: GOVERNING_LAW, value: "Ohio") { id } }`);
  await graph.ask(`mutation { judgeClause(clause: "${id}", decision: FLAGGED, note: "Ask.") { __typename } }`);
  await graph.api.jobs.idle();
  const key = { id: 'k', name: 'bi', hash: 'h', writes: false, made: '2025-01-01', revoked: null };
  await graph.store.write([create('ApiKey', [key])]);
  await submitFiles(graph.store, [{ name: 'd.txt', bytes: Buffer.from(lease(3)) }], {}, {});
  return graph;
}
