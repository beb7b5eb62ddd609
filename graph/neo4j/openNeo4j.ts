import { auth, driver as connect, Neo4jError, type Driver } from 'neo4j-driver';
import { requireKnownFormat, StoreFault } from '../errors';
import { FORMAT_VERSION, indexesOf, LABELS, SEARCHABLE } from '../model';
import { explained } from './explained';
import { FORMAT, Neo4jStore } from './Neo4jStore';
import { property } from './toCypher';

export async function openNeo4j(url: string): Promise<Neo4jStore> {
  if (url.includes('@')) {
    throw new Error('Leave credentials out of the database URL: set NEO4J_USERNAME and NEO4J_PASSWORD.');
  }
  const { NEO4J_USERNAME = 'neo4j', NEO4J_PASSWORD } = process.env;
  const driver = connect(url, NEO4J_PASSWORD ? auth.basic(NEO4J_USERNAME, NEO4J_PASSWORD) : undefined, {
    disableLosslessIntegers: true,
    telemetryDisabled: true,
    connectionTimeout: 10_000,
    fetchSize: -1,
    notificationFilter: { minimumSeverityLevel: 'OFF' },
  });
  try {
    await driver.getServerInfo();
    const format = await formatOf(driver);
    if (format === undefined) await requireNoStrangers(driver, url);
    else requireKnownFormat(format, url);
    if (format !== FORMAT_VERSION) await completeSchema(driver);
    return new Neo4jStore(driver, url);
  } catch (error) {
    await driver.close();
    if (!(error instanceof Neo4jError) || error.code.includes('.Security.')) throw explained(error, url);
    throw new StoreFault(
      `${url} cannot be used. Check that Neo4j 5.26 or later is running there. (${error.message.split('. ', 1).join()})`,
      { cause: error },
    );
  }
}

async function formatOf(driver: Driver): Promise<number | undefined> {
  const { records } = await driver.executeQuery(FORMAT);
  return records[0]?.get('format') as number | undefined;
}

async function requireNoStrangers(driver: Driver, url: string): Promise<void> {
  const { records } = await driver.executeQuery(`MATCH (n:${LABELS.join('|')}) RETURN 1 LIMIT 1`);
  // Another Clausal may have set it up and begun to write since we looked.
  if (records.length > 0 && (await formatOf(driver)) === undefined)
    throw new Error(
      `${url} holds another program's nodes under Clausal's labels, or a copy that was cut off. Use an empty database.`,
    );
}

/** Adds the constraints and indexes that the database lacks. */
async function completeSchema(driver: Driver): Promise<void> {
  const session = driver.session();
  await session
    .executeWrite(async (transaction) => {
      for (const statement of schemaStatements()) await transaction.run(statement);
    })
    .finally(() => session.close());
  await driver.executeQuery('CALL db.awaitIndexes()');
  await driver.executeQuery(`MERGE (n:Clausal {id: 'clausal'}) SET n.format = ${FORMAT_VERSION}`);
}

function schemaStatements(): string[] {
  return [
    ...[...LABELS, 'Clausal'].map(
      (label) => `CREATE CONSTRAINT ${label}_id IF NOT EXISTS FOR (n:${label}) REQUIRE n.id IS UNIQUE`,
    ),
    ...LABELS.flatMap((label) =>
      indexesOf(label).map(
        (keys) =>
          `CREATE INDEX ${label}_${keys.join('_')} IF NOT EXISTS FOR (n:${label}) ` +
          `ON (${keys.map((key) => property(label, key)).join()})`,
      ),
    ),
    ...SEARCHABLE.map(
      (label) =>
        `CREATE FULLTEXT INDEX ${label}_terms IF NOT EXISTS FOR (n:${label}) ON EACH [n.terms] ` +
        "OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace'}}",
    ),
    'CREATE FULLTEXT INDEX Sentence_text IF NOT EXISTS FOR (n:Sentence) ON EACH [n.text] ' +
      "OPTIONS {indexConfig: {`fulltext.analyzer`: 'english'}}",
  ];
}
