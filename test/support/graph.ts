import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { LABELS } from '../../graph/model';
import { openStore } from '../../graph/openStore';
import { givenFrom } from '../../ingest/given';
import { ingestPaths } from '../../ingest/ingestPaths';
import { ModelPool } from '../../ingest/ModelPool';
import { openApi } from '../../server/openApi';

export const ROOT = join(__dirname, '../..');
export const EXAMPLES = join(ROOT, 'examples');
export const ON_NEO4J = (globalThis as any).TEST_STORE === 'neo4j';

const base = mkdtempSync(join(tmpdir(), 'clausal-test-'));
const open = new Set<() => Promise<void>>();
export const models = new ModelPool();

afterAll(async () => {
  for (const close of open) await close();
  await models.close();
  rmSync(base, { recursive: true, force: true });
});

export function folderOf(files: Record<string, string | Buffer> = {}) {
  const folder = mkdtempSync(join(base, 'files-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function jsonLines(...records: object[]) {
  return records.map((record) => `${JSON.stringify(record)}\n`).join('');
}

export async function cypher(query: string) {
  if (!process.env.CLAUSAL_TEST_NEO4J)
    throw new Error('Set CLAUSAL_TEST_NEO4J to a Neo4j server that the tests may empty.');
  const { auth, driver } = await import('neo4j-driver');
  const neo4j = driver(process.env.CLAUSAL_TEST_NEO4J, auth.basic('neo4j', process.env.NEO4J_PASSWORD ?? ''), {
    disableLosslessIntegers: true,
    telemetryDisabled: true,
  });
  const { records } = await neo4j.executeQuery(query).finally(() => neo4j.close());
  return records.map((record) => record.toObject());
}

/** The location of an empty database. There is one Neo4j, so this ends the life of the graph before it. */
export async function emptyDatabase(neo4j = ON_NEO4J) {
  if (!neo4j) return join(folderOf(), 'test.db');
  await cypher('MATCH (n) DETACH DELETE n');
  return process.env.CLAUSAL_TEST_NEO4J!;
}

export async function graphAt(location: string) {
  const store = await openStore(location, { create: true });
  const api = await openApi(store, location);
  open.add(() => api.close().then(() => store.close()));
  return {
    location,
    store,
    api,
    ingest: (paths: string | string[], given = {}) =>
      ingestPaths(store, models, [paths].flat(), givenFrom(given)) as Promise<any[]>,
    async ask(query: string, variables?: Record<string, unknown>) {
      const { data, errors } = await api.execute(query, variables);
      expect(errors).toBeUndefined();
      return JSON.parse(JSON.stringify(data));
    },
    errorOf: async (query: string, variables?: Record<string, unknown>) =>
      (await api.execute(query, variables)).errors?.[0]?.message,
    /** Every node but the bookkeeping, as plain data. */
    async dump() {
      const dump: Record<string, any[]> = {};
      for (const label of LABELS.filter((each) => each !== 'Lease' && each !== 'Job')) {
        const nodes = await store.find(label, { order: [['id', 'asc']] });
        dump[label] = nodes.map((node: any) => ({
          ...node,
          sketch: node.sketch && Buffer.from(node.sketch).toString('base64'),
          data: node.data && Buffer.from(node.data).toString('base64'),
        }));
      }
      return JSON.parse(JSON.stringify(dump));
    },
  };
}

export async function emptyGraph(neo4j = ON_NEO4J) {
  return graphAt(await emptyDatabase(neo4j));
}

export type Graph = Awaited<ReturnType<typeof graphAt>>;
