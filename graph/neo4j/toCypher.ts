import type { Filter } from '../filter';
import { propertyOf, type Label } from '../model';
import type { Operand } from '../values';

export type Parameters = Record<string, unknown>;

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
): string {
  if (!filter) return 'true';
  const bind = (value: unknown): string => bound(value, parameters);
  const cypher = typeof on === 'string' ? (key: Operand): string => property(on, key as string, node) : on;
  const other = `${node}n`;
  switch (filter.op) {
    case 'and':
    case 'or': {
      const parts = filter.parts.map((part) => toCypher(on, part, parameters, node));
      return parts.length === 0 ? String(filter.op === 'and') : `(${parts.join(` ${filter.op} `)})`;
    }
    case 'not':
      return `NOT coalesce(${toCypher(on, filter.part, parameters, node)}, false)`;
    case 'in':
      return `${cypher(filter.key)} IN ${bind(filter.values)}`;
    case 'contains':
      return `toLower(${cypher(filter.key)}) CONTAINS ${bind(filter.value)}`;
    case 'present':
      return `${cypher(filter.key)} IS NOT NULL`;
    case 'to': {
      const { name, to } = filter.edge;
      return `EXISTS { (${node})-[:${name}]->(${other}:${to}) WHERE ${toCypher(to, filter.where, parameters, other)} }`;
    }
    case 'from': {
      // By the edge's index: a contract has thousands of IN_CONTRACT relationships, from nodes of every label.
      const { key, from } = filter.edge;
      const where = toCypher(from, filter.where, parameters, other);
      return `EXISTS { MATCH (${other}:${from}) WHERE ${property(from, key, other)} = ${node}.id AND ${where} }`;
    }
    default:
      return `${cypher(filter.key)} ${filter.op} ${typeof filter.value === 'object' ? cypher(filter.value) : bind(filter.value)}`;
  }
}
