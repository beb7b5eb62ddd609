import { int, type ManagedTransaction } from 'neo4j-driver';
import { Conflict } from '../errors';
import { edgesFrom, propertiesOf, propertyOf, type Label } from '../model';
import type { ValueType } from '../properties';
import type { Change, Row } from '../Store';
import { property, toCypher, type Parameters } from './toCypher';

export async function applyChange(transaction: ManagedTransaction, change: Change): Promise<void> {
  const { label } = change;
  const parameters: Parameters = {};
  if (change.op === 'delete') {
    const where = toCypher(label, change.where, parameters);
    await transaction.run(`MATCH (n:${label}) WHERE ${where} DETACH DELETE n`, parameters);
  } else if (change.op === 'expect') {
    // Writing to the node takes its lock, so what is then read cannot change before the commit.
    await transaction.run(`MATCH (n:${label} {id: $id}) SET n._lock = true REMOVE n._lock`, { id: change.id });
    const where = toCypher(label, change.where, parameters);
    const { records } = await transaction.run(`MATCH (n:${label} {id: $id}) WHERE ${where} RETURN 1`, {
      ...parameters,
      id: change.id,
    });
    if (records.length === 0) throw new Conflict();
  } else if (change.rows[0]) {
    const keys = change.op === 'create' ? [...propertiesOf(label).keys()] : Object.keys(change.rows[0]);
    await transaction.run(writeStatement(label, keys, change.op), { rows: packed(label, keys, change.rows) });
  }
}

/** An edge is both a property, which can be indexed and ordered, and a relationship. */
function writeStatement(label: Label, keys: string[], op: 'create' | 'upsert'): string {
  const cell = (key: string): string => `row[${keys.indexOf(key)}]`;
  const values = keys.filter((key) => key !== 'id').map((key) => `${property(label, key)} = ${cell(key)}`);
  const edges = edgesFrom(label).filter(({ key }) => keys.includes(key));
  return [
    `UNWIND $rows AS row ${op === 'create' ? 'CREATE' : 'MERGE'} (n:${label} {id: ${cell('id')}})`,
    values.length > 0 ? `SET ${values.join()}` : '',
    ...edges.flatMap(({ name, key, to }) => [
      op === 'upsert' ? `WITH n, row CALL (n) { MATCH (n)-[old:${name}]->() DELETE old }` : '',
      `WITH n, row CALL (n, row) { MATCH (m:${to} {id: ${cell(key)}}) CREATE (n)-[:${name}]->(m) }`,
    ]),
  ].join('\n');
}

/** The driver sends a number as a float, and a typed array from another realm as a list. */
const FOR_BOLT: { [T in ValueType]?: (value: unknown) => unknown } = {
  integer: (value) => int(value as number),
  integers: (value) => (value as number[]).map((each) => int(each)),
  bytes: (value) => new Int8Array(value as Int8Array),
};

/** Rows travel as lists, which spares sending each key again. */
function packed(label: Label, keys: string[], rows: Row[]): unknown[][] {
  const columns = keys.map((key) => ({ key, convert: FOR_BOLT[propertyOf(label, key).type] }));
  return rows.map((row) =>
    columns.map(({ key, convert }) => (convert && row[key] !== null ? convert(row[key]) : row[key])),
  );
}
