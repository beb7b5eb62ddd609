import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lease } from '../support/contracts';
import { emptyGraph, EXAMPLES, folderOf, graphAt, jsonLines } from '../support/graph';
import { client, end, eventually, neo4jServer, PASSWORD, redisServer, worker } from '../support/servers';

const news = (n: number) => ({ id: n, text: `The storm closed pier ${n}. Fuel prices rose because of the closure.` });

test("with workers killed, Redis and Neo4j restarted and a poisonous file, the graph is one process's", async () => {
  const folder = folderOf({
    'a.txt': lease(1),
    'b.html': `<html><body><p>${lease(2).replaceAll('\n\n', '</p><p>')}</p></body></html>`,
    'broken.pdf': '%PDF-1.4\nnot really',
    'news.jsonl': jsonLines(...Array.from({ length: 8 }, (_, n) => news(n))),
  });
  const paths = [join(EXAMPLES, 'data-room'), folder];
  const alone = await emptyGraph(false);
  const [redis, neo4j, results] = await Promise.all([redisServer(), neo4jServer(), alone.ingest(paths)]);
  const later = folderOf({ 'safe.txt': lease(3) });
  await alone.ingest(later);
  writeFileSync(join(later, 'poison.txt'), lease(4, 'The Tenant shall store no poison.'));
  const db = neo4j.url;

  // Both are in the middle of a document when the servers go: one dies there, and one goes on.
  const held = [worker(db, redis.url, { HOLD_ON: 'pier 5.' })];
  await eventually(() => held[0].output.stdout.includes('Taking documents'));
  const sender = client(['ingest', ...paths, '--db', db, '--queue', redis.url]);
  await eventually(() => held[0].output.stdout.includes('Holding') && sender.output.stdout.includes('Queued'));
  await end(held[0].child);
  held.push(worker(db, redis.url, { HOLD_ON: 'pier 5.' }));
  await eventually(() => held[1].output.stdout.includes('Holding'));
  await Promise.all([redis.kill(), neo4j.kill()]);
  held[1].child.kill('SIGUSR2');
  await Promise.all([redis.up(), neo4j.up()]);
  await eventually(async () => (await client(['queue', '--db', db]).ended).code === 0);

  const poisoner = client(['ingest', later, '--db', db, '--queue', redis.url]);

  // Like Compose, this starts a worker for each that dies.
  const workers = [held[1], worker(db, redis.url)];
  await eventually(() => {
    for (const [i, { child }] of workers.entries()) if (child.signalCode) workers[i] = worker(db, redis.url);
    return sender.child.exitCode !== null && poisoner.child.exitCode !== null;
  });

  const broken = results.find(({ cause }) => cause);
  const failures = [
    `Failed: ${broken.source}: ${broken.cause} ${broken.remedy}`,
    `Failed: ${join(later, 'poison.txt')}: Workers began on it 4 times and never finished (its worker died or fell silent). ` +
      'Give the workers and the database more memory, or split the document, and send it again.',
  ];
  for (const [i, total] of [results.length, 2].entries()) {
    const { code, stdout, stderr } = await [sender, poisoner][i].ended;
    expect({ code, failures: stderr.match(/^Failed.*/gm) }).toEqual({ code: 1, failures: [failures[i]] });
    expect(stdout).toMatch(new RegExp(`^${total} documents in .* 1 failed`, 'm'));
  }
  expect((await client(['queue', '--db', db]).ended).stdout).toBe(
    ['0 documents waiting, 2 failed.', ...failures, ''].join('\n'),
  );

  process.env.NEO4J_PASSWORD = PASSWORD;
  expect(await (await graphAt(db)).dump()).toEqual(await alone.dump());
  for (const { output } of [sender, poisoner, ...held, ...workers])
    expect(JSON.stringify(output)).not.toContain('secret');
});
