import { join } from 'node:path';
import { asWriter } from '../../corpus/relate';
import { create } from '../../graph/changes';
import { fillServer } from '../../graph/fillServer';
import { edgesFrom, LABELS } from '../../graph/model';
import { clausal, start } from '../support/cli';
import { cypher, emptyDatabase, folderOf, graphAt } from '../support/graph';
import { graphToCopy } from '../support/toCopy';

test('a graph goes to Neo4j with every relationship, and comes back as it was', async () => {
  const [graph, db, back] = [await graphToCopy(), await emptyDatabase(), join(folderOf(), 'back.db')];
  expect(await clausal(['copy', graph.location, db])).toMatchObject({ code: 0, stderr: '' });
  const dump = await graph.dump();
  const edges = LABELS.flatMap(edgesFrom).flatMap(({ from, key, name }) =>
    dump[from].filter((node: any) => node[key]).map((node: any) => `${node.id} ${name} ${node[key]}`),
  );
  const relationships = await cypher("MATCH (a)-[r]->(b) RETURN a.id + ' ' + type(r) + ' ' + b.id AS edge");
  expect(relationships.map(({ edge }) => edge).sort()).toEqual(edges.sort());
  expect((await clausal(['copy', db, db])).stderr).toBe(
    `clausal: ${db} already holds a graph. It was left untouched. Copy to an empty database.\n`,
  );

  // The copy begins under another's lease, and so must see what that one writes.
  const mark = create('Stale', [{ id: 'party a', topic: 'party', key: 'a' }]);
  const { ended } = await asWriter((await graphAt(db)).store, async (held) => {
    const copying = start(['copy', db, back]);
    await clausal(['status', '--db', db]);
    await Promise.all([held.write([mark]), graph.store.write([mark])]);
    return copying;
  });
  expect(await ended).toMatchObject({ code: 0 });
  const copy = await graphAt(back);
  expect(await copy.dump()).toEqual(await graph.dump());
  expect(await copy.store.find('Job')).toEqual(await graph.store.find('Job'));
});

test('no command opens a copy that was cut off', async () => {
  const db = await emptyDatabase();
  const cutOff = fillServer(db, async (store) => {
    await store.write([create('Stale', [{ id: 'party a', topic: 'party', key: 'a' }])]);
    throw new Error('Cut off.');
  });
  await expect(cutOff).rejects.toThrow('Cut off.');
  expect(await clausal(['status', '--db', db])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Use an empty database.'),
  });
});
