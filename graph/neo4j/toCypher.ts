import type { Filter } from '../filter';
import { propertyOf, type Label } from '../model';

export type Parameters = Record<string, unknown>;

export function property(label: Label, key: string, node = 'n'): string {
  propertyOf(label, key);
  return `${node}.\`${key}\``;
}

/** Compiles a filter on the variable `node` to a WHERE condition, adding its values to `parameters`. */
export function toCypher(label: Label, filter: Filter | undefined, parameters: Parameters, node = 'n'): string {
  if (!filter) return 'true';
  const bind = (value: unknown): string => {
    const name = `p${Object.keys(parameters).length}`;
    parameters[name] = value;
    return `$${name}`;
  };
  const other = `${node}n`;
  switch (filter.op) {
    case 'and':
    case 'or': {
      const parts = filter.parts.map((part) => toCypher(label, part, parameters, node));
      return parts.length === 0 ? String(filter.op === 'and') : `(${parts.join(` ${filter.op} `)})`;
    }
    case 'not':
      return `NOT coalesce(${toCypher(label, filter.part, parameters, node)}, false)`;
    case 'in':
      return `${property(label, filter.key, node)} IN ${bind(filter.values)}`;
    case 'contains':
      return `toLower(${property(label, filter.key, node)}) CONTAINS ${bind(filter.value)}`;
    case 'present':
      return `${property(label, filter.key, node)} IS NOT NULL`;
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
      return `${property(label, filter.key, node)} ${filter.op} ${bind(filter.value)}`;
  }
}
