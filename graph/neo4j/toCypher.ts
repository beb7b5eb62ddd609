import { and, not, or, type Filter } from '../filter';
import { propertyOf, type Label } from '../model';
import type { Operand } from '../values';

export type Parameters = Record<string, unknown>;

/** Neo4j's time to plan grows exponentially with nested ANDs and ORs. Deeper ones are lists, which it leaves alone. */
const PLANNED_DEPTH = 8;

export function property(label: Label, key: string, node = 'n'): string {
  propertyOf(label, key);
  return `${node}.\`${key}\``;
}

export function bound(value: unknown, parameters: Parameters): string {
  const name = `p${Object.keys(parameters).length}`;
  parameters[name] = value;
  return `$${name}`;
}

/**
 * Compiles a filter on the variable `node` to a WHERE condition, adding its values to `parameters`.
 * Its operands are a label's properties, or whatever a function makes of them.
 */
export function toCypher(
  on: Label | ((operand: Operand) => string),
  filter: Filter | undefined,
  parameters: Parameters,
  node = 'n',
  depth = 0,
): string {
  if (!filter) return 'true';
  const inner = (part: Filter, deeper = 0): string => toCypher(on, part, parameters, node, depth + deeper);
  const bind = (value: unknown): string => bound(value, parameters);
  const cypher = typeof on === 'string' ? (key: Operand): string => property(on, key as string, node) : on;
  const other = `${node}n`;
  switch (filter.op) {
    case 'and':
    case 'or': {
      const parts = filter.parts.map((part) => inner(part, Number(filter.parts.length > 1)));
      if (parts.length === 0) return String(filter.op === 'and');
      if (depth < PLANNED_DEPTH) return `(${parts.join(` ${filter.op} `)})`;
      return `${filter.op === 'and' ? 'all' : 'any'}(holds IN [${parts.join()}] WHERE holds)`;
    }
    case 'not': {
      // Each coalesce within another doubles the time that Neo4j takes to plan, so only single tests are negated.
      const { part } = filter;
      if (part.op === 'not') return inner(part.part);
      if ('parts' in part) return inner((part.op === 'and' ? or : and)(...part.parts.map(not)));
      return `NOT coalesce(${inner(part)}, false)`;
    }
    case 'in':
      return `${cypher(filter.key)} IN ${bind(filter.values)}`;
    case 'contains':
      return `toLower(${cypher(filter.key)}) CONTAINS ${bind(filter.value)}`;
    case 'present':
      return `${cypher(filter.key)} IS NOT NULL`;
    case 'to': {
      const { name, to } = filter.edge;
      return `EXISTS { (${node})-[:${name}]->(${other}:${to}) WHERE ${toCypher(to, filter.where, parameters, other, depth)} }`;
    }
    case 'from': {
      // By the edge's index: a contract has thousands of IN_CONTRACT relationships, from nodes of every label.
      const { key, from } = filter.edge;
      const where = toCypher(from, filter.where, parameters, other, depth);
      return `EXISTS { MATCH (${other}:${from}) WHERE ${property(from, key, other)} = ${node}.id AND ${where} }`;
    }
    default:
      return `${cypher(filter.key)} ${filter.op} ${typeof filter.value === 'object' ? cypher(filter.value) : bind(filter.value)}`;
  }
}
