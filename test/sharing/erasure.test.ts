import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import Database from 'better-sqlite3';
import { removalOf } from '../../corpus/removal';
import { relate } from '../../corpus/relate';
import { upsert } from '../../graph/changes';
import { and } from '../../graph/filter';
import { submit, submitFiles } from '../../ingest/jobs/jobs';
import { runJobs } from '../../ingest/jobs/runJobs';
import { documentIds, removeDocuments } from '../../ingest/remove';
import { agreement } from '../support/contracts';
import { emptyGraph, folderOf, jsonLines, models, type Graph } from '../support/graph';

/** Read by another process, since closing a file that SQLite has open here would drop its locks. */
const bytesOf = (file: string) =>
  existsSync(file) ? execFileSync('cat', [file], { maxBuffer: 1e9 }) : Buffer.alloc(0);
const traces = ({ location }: Graph, words: RegExp) => [
  ...new Set(
    ['', '-wal', '-shm'].flatMap(
      (end) =>
        bytesOf(location + end)
          .toString('latin1')
          .match(words) ?? [],
    ),
  ),
];

test("a removed document's words leave the file, its log and its indexes, while the database is open", async () => {
  const graph = await emptyGraph();
  const WORDS = /zyzzogeton|quokkarium|xebecwright|vexillum|jerboa|kvetch/gi;
  await graph.ingest(folderOf({ 'kept.txt': agreement('Pell Tools, Inc.', 'Harrow Mills Ltd') }));
  const contract = agreement('Quokkarium Ltd', 'Harrow Mills Ltd', 'The Supplier shall polish each zyzzogeton daily.');
  const records = jsonLines(
    { text: 'The strike at Xebecwright Ltd caused a shortage of vexillum cloth.' },
    { title: 'A record of the jerboa with no text' },
  );
  const files = Object.entries({ 'a.txt': contract, 'b.jsonl': records });
  await submitFiles(
    graph.store,
    files.map(([name, text]) => ({ name, bytes: Buffer.from(text) })),
    {},
    {},
  );
  await graph.api.jobs.wake();
  const [{ documents, failures }] = (
    await graph.ask('{ jobs { nodes { failures { cause } documents { id ... on Contract { clauses { id } } } } } }')
  ).jobs.nodes;
  expect([documents.length, failures.length]).toEqual([2, 1]);
  const { id, clauses } = documents.find((each: any) => each.clauses);
  await graph.ask(
    `mutation ($id: ID!, $clause: ID!) {
      judgeClause(clause: $clause, decision: FLAGGED, note: "Kvetch about this.") { id }
      setElement(contract: $id, kind: TITLE, value: "Zyzzogeton terms") { id }
    }`,
    { id, clause: clauses.at(-1).id },
  );
  expect(new Set(traces(graph, WORDS).map((word) => word.toLowerCase())).size).toBeGreaterThanOrEqual(5);

  await graph.ask('mutation ($ids: [ID!]!) { remove(ids: $ids) { id } }', { ids: documents.map(({ id }: any) => id) });
  await graph.api.jobs.idle();
  expect(traces(graph, WORDS)).toEqual([]);
  expect(await graph.store.sentencesWith(['goods'], { op: 'and', parts: [] }, 9)).toHaveLength(1);
});

test('removals in a row are counted as done before the one erasure that they share, and end only after it', async () => {
  const graph = await emptyGraph();
  await graph.ingest(folderOf({ 'a.txt': 'Rain fell on Quokkarium.', 'b.txt': 'Snow fell on Xebecwright.' }), {
    kind: 'REPORT',
  });
  for (const id of await documentIds(graph.store, and())) await submit(graph.store, { remove: [id] });
  const seen: object[] = [];
  const state = async () => ({
    jobs: (await graph.ask('{ jobs { nodes { status done } } }')).jobs.nodes.reverse(),
    left: (await graph.store.count('Report')) + (await graph.store.count('Stale')),
  });
  const erase = async () => void (seen.push(await state()), await graph.store.erase());
  await runJobs(Object.assign(Object.create(graph.store), { erase }), models);
  const jobs = (...statuses: string[]) => ({ jobs: statuses.map((status) => ({ status, done: 1 })), left: 0 });
  expect([seen[0], await state()]).toEqual([jobs('RUNNING', 'QUEUED'), jobs('DONE', 'DONE')]);
  expect(traces(graph, /quokkarium|xebecwright/gi)).toEqual([]);
});

/** Two reports whose sentences share pages that were split, and fill many pages of the keyword index. */
async function interleaved() {
  const graph = await emptyGraph();
  await graph.store.write([
    upsert('Report', [{ id: 'kept' }, { id: 'gone', fingerprint: 'f' }]),
    upsert('Content', [{ id: 'gone' }]),
  ]);
  const rows = Array.from({ length: 6000 }, (_, n) => ({
    id: `s${n}`,
    report: n % 2 ? 'gone' : 'kept',
    text: `w${10_000 + Math.floor(n / 2)}${n % 2 ? 'qq' : 'q'}`,
  }));
  await graph.store.write([upsert('Sentence', rows)]);
  await graph.store.write([
    upsert(
      'Sentence',
      rows.map(({ id }) => ({ id, kind: 'BOILERPLATE' as any, rarity: 0.5 })),
    ),
  ]);
  return graph;
}
const GONE = /w\d{5}qq/g;

test('the copies that SQLite leaves of deleted rows go too, even if the removal was interrupted', async () => {
  const graph = await interleaved();
  await graph.store.write(await removalOf(graph.store, ['gone']));
  const db = new Database(graph.location);
  db.pragma('wal_checkpoint(TRUNCATE)');
  db.close();
  expect(traces(graph, GONE)).not.toEqual([]);
  await relate(graph.store, models);
  expect(traces(graph, GONE)).toEqual([]);
});

test('a download that began before a removal keeps the words only until it ends', async () => {
  const graph = await interleaved();
  const snapshot = await graph.store.snapshot();
  await removeDocuments(graph.store, models, ['gone']);
  expect(await snapshot.count('Sentence')).toBe(6000);
  await snapshot.close();
  expect(traces(graph, GONE)).toEqual([]);
});
