import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { auth, driver } from 'neo4j-driver';
import { getOne } from '../../graph/lookup';
import { Neo4jStore } from '../../graph/neo4j/Neo4jStore';
import { submit, submitFiles } from '../../ingest/jobs/jobs';
import { runJobs } from '../../ingest/jobs/runJobs';
import { lease } from '../support/contracts';
import { cypher, emptyGraph, models } from '../support/graph';

/** Bolt's COMMIT message, as a whole chunk. */
const COMMIT = Buffer.from([0, 2, 0xb0, 0x12]);

/** A store behind a proxy, which drops its connection in place of the answer to a request that `drops` picks. */
async function behindProxy(location: string, retryMs: number, drops: (request: Buffer) => boolean) {
  const { hostname, port } = new URL(location);
  const proxy = createServer((client: Socket) => {
    const server = connect(Number(port), hostname);
    let dropping = false;
    client.on('data', (request: Buffer) => (dropping ||= drops(request))).pipe(server);
    server.on('data', (answer) => (dropping ? client.destroy() : client.write(answer)));
    for (const socket of [client, server])
      socket.on('error', () => undefined).on('close', () => [client, server].forEach((each) => each.destroy()));
  }).unref();
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const url = `bolt://127.0.0.1:${(proxy.address() as any).port}`;
  const login = auth.basic('neo4j', process.env.NEO4J_PASSWORD ?? '');
  const options = { disableLosslessIntegers: true, telemetryDisabled: true, maxTransactionRetryTime: retryMs };
  return new Neo4jStore(driver(url, login, options), url);
}

test('a write whose answer is lost is stored once, and does not fail', async () => {
  const graph = await emptyGraph();
  let commits = 0;
  const store = await behindProxy(graph.location, 60_000, (request) => request.includes(COMMIT) && ++commits === 1);
  await submit(store, { remove: [] }).finally(() => store.close());
  expect([commits, await graph.store.count('Job')]).toEqual([1, 1]);
});

test('a job whose connection is lost keeps its upload, and is finished when it is back', async () => {
  const graph = await emptyGraph();
  const { id } = await submitFiles(graph.store, [{ name: 'a.txt', bytes: Buffer.from(lease(1)) }], {}, {});
  let down = true;
  const store = await behindProxy(graph.location, 0, (request) => down && request.includes('MATCH (n:Upload)'));
  try {
    await expect(runJobs(store, models)).rejects.toThrow(/^The connection to \S+ was lost .* What was stored is safe/);
    expect(await getOne(graph.store, 'Job', id)).toMatchObject({ status: 'QUEUED', open: true });
    down = false;
    await runJobs(store, models);
  } finally {
    await store.close();
  }
  expect([await graph.store.count('Contract'), await graph.store.count('Upload')]).toEqual([1, 0]);
});

test('a server that a later release has upgraded takes no more writes', async () => {
  const { store } = await emptyGraph();
  await cypher('MATCH (n:Clausal) SET n.format = 99');
  await expect(submit(store, { remove: [] })).rejects.toThrow('has format version 99');
});
