import { edgesFrom, LABELS } from '../../graph/model';
import { openStore } from '../../graph/openStore';
import { clausal } from '../support/cli';
import { cypher, emptyDatabase, emptyGraph, EXAMPLES } from '../support/graph';

test('Neo4j holds the same graph as SQLite, with a real relationship for every edge', async () => {
  const [sqlite, neo4j] = [await emptyGraph(false), await emptyGraph(true)];
  const QUESTIONS = `{ rareClauses { nodes { id } } events(about: "power cuts") { nodes { id } }
    causalChains(about: "port closure") { confidence links { cause { id } effect { id } evidence { id } } } }`;
  for (const graph of [sqlite, neo4j]) await graph.ingest(EXAMPLES);
  const dump = await sqlite.dump();
  expect(await neo4j.dump()).toEqual(dump);
  expect(await neo4j.ask(QUESTIONS)).toEqual(await sqlite.ask(QUESTIONS));

  const edges = LABELS.flatMap(edgesFrom).flatMap(({ from, key, name }) =>
    dump[from].filter((node: any) => node[key]).map((node: any) => `${node.id} ${name} ${node[key]}`),
  );
  const relationships = await cypher("MATCH (a)-[r]->(b) RETURN a.id + ' ' + type(r) + ' ' + b.id AS edge");
  expect(relationships.map(({ edge }) => edge).sort()).toEqual(edges.sort());
});

test('a newer format is refused', async () => {
  const { location } = await emptyGraph();
  await cypher('MATCH (n:Clausal) SET n.format = 99');
  await expect(openStore(location, { create: true })).rejects.toThrow('has format version 99');
});

test("another program's nodes are not taken for ours", async () => {
  const location = await emptyDatabase();
  await cypher('CREATE (:Event {name: "a party"})');
  await expect(openStore(location, { create: true })).rejects.toThrow("another program's nodes");
});

test('a wrong password is reported without being shown', async () => {
  const db = await emptyDatabase();
  expect(await clausal(['status', '--db', db], { env: { NEO4J_PASSWORD: 'not-the-password' } })).toMatchObject({
    code: 1,
    stderr: `clausal: ${db} refused the login. Check NEO4J_USERNAME and NEO4J_PASSWORD.\n`,
  });
});
