import { join } from 'node:path';
import { submit } from '../../ingest/jobs/jobs';
import { clausal, serving, start, until } from '../support/cli';
import { lease } from '../support/contracts';
import { emptyDatabase, emptyGraph, EXAMPLES, folderOf, graphAt, jsonLines } from '../support/graph';

const INGEST = `mutation ($documents: [DocumentInput!]!) { ingest(documents: $documents, contractType: "lease", collection: "shops") { id status total } }`;
const JOB = `query ($id: ID!) { job(id: $id) { status done error failures { source cause } documents { id source text collection } } }`;

async function finished(server: any, id: string) {
  return until(async () => {
    const { job } = await server.ask(JOB, { id });
    return ['DONE', 'FAILED'].includes(job.status) && job;
  });
}

test('a server answers while two ingests fill its database, and the graph is that of one', async () => {
  const alone = await emptyGraph();
  await alone.ingest(EXAMPLES);
  const expected = await alone.dump();

  const db = await emptyDatabase();
  const server = await serving(['serve', '--db', db]);
  try {
    const ingests = [
      clausal(['ingest', EXAMPLES, '--db', db], { env: { CLAUSAL_PROCESSES: '2' } }),
      clausal(['ingest', join(EXAMPLES, 'reports'), '--db', db]),
    ];
    await until(
      async () =>
        (await server.ask('{ rareClauses { totalCount } reports { totalCount } }')).rareClauses.totalCount > 0,
    );
    expect(await Promise.all(ingests)).toMatchObject([{ code: 0 }, { code: 0 }]);
  } finally {
    expect(await server.stop()).toMatchObject({ code: 0, stderr: '' });
  }
  expect(await (await graphAt(db)).dump()).toEqual(expected);
});

test('after kill -9, the same command finishes the job', async () => {
  const leases = folderOf({ 'a.jsonl': jsonLines(...Array.from({ length: 280 }, (_, n) => ({ text: lease(n) }))) });
  const whole = await emptyGraph();
  await whole.ingest(leases, { contractType: 'lease' });
  const expected = await whole.dump();

  const graph = await emptyGraph();
  const args = ['ingest', leases, '--type', 'lease', '--db', graph.location];
  const { child, ended } = start(args);
  await until(() => graph.store.count('Contract'));
  child.kill('SIGKILL');
  await ended;
  expect((await clausal(args)).code).toBe(0);
  expect(await graph.dump()).toEqual(expected);
});

test('the ingest and remove mutations run as jobs', async () => {
  const server = await serving(['serve', '--db', await emptyDatabase()]);
  try {
    const documents = [
      { name: '/etc/hostname', text: lease(1) },
      { name: '/etc/hostname', text: lease(2) },
      { name: 'blank', text: ' ' },
    ];
    const { ingest } = await server.ask(INGEST, { documents });
    expect(ingest).toMatchObject({ status: 'QUEUED', total: 3 });
    const job = await finished(server, ingest.id);
    expect(job).toMatchObject({
      status: 'DONE',
      done: 3,
      failures: [{ source: 'blank', cause: 'It has no text.' }],
      documents: documents.slice(0, 2).map(({ name, text }) => ({ source: name, text, collection: 'shops' })),
    });
    expect((await server.ask('{ rareClauses(contractType: "lease") { totalCount } }')).rareClauses.totalCount).toBe(4);

    const { remove } = await server.ask('mutation ($ids: [ID!]!) { remove(ids: $ids) { id } }', {
      ids: [job.documents[0].id],
    });
    await finished(server, remove.id);
    expect((await finished(server, ingest.id)).documents).toEqual([job.documents[1]]);
  } finally {
    await server.stop();
  }
});

test('a stored job runs when a server next starts, and then keeps no text', async () => {
  const graph = await emptyGraph();
  const { id } = await submit(graph.store, { uploads: [{ text: lease(1) }], given: {} });
  const server = await serving(['serve', '--db', graph.location]);
  expect((await finished(server, id).finally(server.stop)).status).toBe('DONE');
  expect(JSON.stringify(await graph.store.find('Job'))).not.toContain('Quillon');
});
