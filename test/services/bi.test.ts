import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import mapKeys from 'lodash/mapKeys';
import mapValues from 'lodash/mapValues';
import snakeCase from 'lodash/snakeCase';
import { Client, types } from 'pg';
import { TABLES } from '../../bi/allTables';
import { asWriter } from '../../corpus/relate';
import { serve } from '../../server/serve';
import { clausal, start, until } from '../support/cli';
import { emptyGraph, ROOT, type Graph } from '../support/graph';
import { countsByGraphql, csvRows, fill, odataRows } from '../support/tables';

const { CLAUSAL_TEST_POSTGRES: POSTGRES, CLAUSAL_TEST_OLINGO: OLINGO } = process.env;
if (!POSTGRES || !OLINGO)
  throw new Error(
    "Set CLAUSAL_TEST_POSTGRES to a database that the tests may empty, and CLAUSAL_TEST_OLINGO to a folder of Olingo's jars.",
  );

types.setTypeParser(types.builtins.DATE, String);
const postgres = new Client(POSTGRES);
const sql = async (query: string) => (await postgres.query(query)).rows;
const graphs: Record<string, Graph> = {};
const copy = (graph: Graph, ...more: string[]) =>
  clausal(['export', '--db', graph.location, '--to', POSTGRES, ...more]);

beforeAll(async () => {
  await postgres.connect();
  for (const store of ['SQLite', 'Neo4j']) await fill((graphs[store] = await emptyGraph(store === 'Neo4j')));
});
beforeEach(() =>
  sql('DROP SCHEMA IF EXISTS clausal, theirs, "Our; own" CASCADE; DROP ROLE IF EXISTS analyst; CREATE SCHEMA theirs'),
);
afterAll(() => postgres.end());

test.each(['SQLite', 'Neo4j'])('on %s, Olingo, CSV and PostgreSQL have the rows that GraphQL counts', async (store) => {
  const graph = graphs[store];
  const server = await serve(graph.store, graph.location, { host: '127.0.0.1', port: 0 });
  try {
    // OASIS publishes its schemas in this package.
    const reader = [
      join(__dirname, 'OlingoReader.java'),
      `${server.url}/odata`,
      join(ROOT, 'node_modules/odata-csdl/schemas/edmx.xsd'),
    ];
    const [{ stdout }, copied] = await Promise.all([
      promisify(execFile)('java', ['-XX:TieredStopAtLevel=1', '-cp', `${OLINGO}/*`, ...reader], { maxBuffer: 1e8 }),
      copy(graph),
    ]);
    expect(copied).toMatchObject({ code: 0, stderr: '' });
    const read = JSON.parse(stdout);
    expect(mapValues(read, 'length')).toEqual(await countsByGraphql(graph));
    for (const { name } of TABLES) {
      expect(read[name]).toEqual(await odataRows(`${server.url}/odata/${name}`));
      expect(csvRows(await (await fetch(`${server.url}/export/${name}.csv`)).text())).toHaveLength(read[name].length);
      const held = (value: any) => value?.replaceAll?.('\0', '\uFFFD') ?? value;
      expect(await sql(`SELECT * FROM clausal.${snakeCase(name)} ORDER BY id`)).toEqual(
        read[name].map((row: object) =>
          mapValues(
            mapKeys(row, (_, key) => snakeCase(key)),
            held,
          ),
        ),
      );
    }
  } finally {
    await server.close();
  }
});

test("a refill keeps views, grants and others' tables, and adds a column that an earlier release lacked", async () => {
  await copy(graphs.SQLite);
  const before = await sql('SELECT id, is_person FROM clausal.parties ORDER BY id');
  await sql(`CREATE ROLE analyst; GRANT SELECT ON clausal.parties TO analyst;
    CREATE VIEW theirs.names AS SELECT name FROM clausal.parties;
    CREATE TABLE clausal.notes (party text REFERENCES clausal.parties DEFERRABLE);
    INSERT INTO clausal.notes SELECT id FROM clausal.parties;
    INSERT INTO clausal.parties (id) VALUES ('gone');
    ALTER TABLE clausal.parties DROP is_person`);
  expect((await Promise.all([copy(graphs.SQLite), copy(graphs.SQLite)])).map(({ code }) => code)).toEqual([0, 0]);
  expect(await sql('SELECT id, is_person FROM clausal.parties ORDER BY id')).toEqual(before);
  expect(
    await sql(`SELECT (SELECT count(*)::int FROM theirs.names) AS names, (SELECT count(*)::int FROM clausal.notes) AS notes,
      has_table_privilege('analyst', 'clausal.parties', 'SELECT') AS granted`),
  ).toEqual([{ names: before.length, notes: before.length, granted: true }]);
});

test.each([
  [
    'ALTER TABLE clausal.events RENAME TO old; CREATE TABLE clausal.events (LIKE clausal.old INCLUDING ALL)',
    'clausal.events is there already, and Clausal did not make it. Name another schema with --schema.',
  ],
  [
    'CREATE TABLE theirs.notes (event text REFERENCES clausal.events ON DELETE CASCADE)',
    'theirs.notes has a foreign key to clausal.events',
  ],
  ['ALTER TABLE clausal.events ALTER report_count TYPE text', 'clausal.events.report_count is text, not integer.'],
  ['ALTER TABLE clausal.events ADD CHECK (report_count < 0) NOT VALID', 'violates check constraint'],
])('after %s, nothing is changed', async (change, message) => {
  await copy(graphs.SQLite, 'Parties', 'Events');
  await sql(`UPDATE clausal.parties SET name = 'earlier'; ${change}`);
  const { code, stderr } = await copy(graphs.SQLite);
  expect([code, stderr]).toEqual([1, expect.stringContaining(message)]);
  expect(stderr).toContain('Nothing was changed in 127.0.0.1');
  expect(await sql("SELECT DISTINCT name, to_regclass('clausal.contracts') AS added FROM clausal.parties")).toEqual([
    { name: 'earlier', added: null },
  ]);
});

test('readers see the old rows during a refill, and one that is killed leaves them', async () => {
  await copy(graphs.SQLite, 'Parties', 'Events');
  await sql("UPDATE clausal.parties SET name = 'earlier'");
  await sql('BEGIN; LOCK clausal.events IN SHARE MODE');
  const { child, ended } = start(['export', 'Parties', 'Events', '--db', graphs.SQLite.location, '--to', POSTGRES]);
  await until(async () => (await sql('SELECT FROM pg_locks WHERE NOT granted')).length > 0);
  const during = await sql('SELECT DISTINCT name FROM clausal.parties');
  child.kill('SIGKILL');
  await ended;
  await sql('COMMIT');
  expect([during, await sql('SELECT DISTINCT name FROM clausal.parties')]).toEqual([[{ name: 'earlier' }], during]);
});

test('a copy from Neo4j waits for the writer, and may go to a schema of any name', async () => {
  const { copying } = await asWriter(graphs.Neo4j.store, async () => {
    const copying = copy(graphs.Neo4j, 'Verdicts', '--schema', 'Our; own');
    expect(await Promise.race([copying, new Promise((resolve) => setTimeout(resolve, 1500, 'waiting'))])).toBe(
      'waiting',
    );
    return { copying };
  });
  expect((await copying).stdout).toContain('Copied 1 row to Our; own.verdicts');
  expect(await sql('SELECT decision FROM "Our; own".verdicts')).toEqual([{ decision: 'FLAGGED' }]);
});

test('no password is printed, whether it is right or wrong', async () => {
  const { password } = new URL(POSTGRES);
  const right = await copy(graphs.SQLite, 'Parties');
  const wrong = await clausal([
    'export',
    '--db',
    graphs.SQLite.location,
    '--to',
    POSTGRES.replace(password, `${password}x`),
  ]);
  expect(wrong.stderr).toMatch(
    /Cannot connect to PostgreSQL at .*password authentication failed.*Check the URL and PGPASSWORD/,
  );
  expect(right.code).toBe(0);
  expect(JSON.stringify([right, wrong])).not.toContain(password);
});
