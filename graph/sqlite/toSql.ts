import type { Filter } from '../filter';
import { propertyOf, type Label } from '../model';

export function column(label: Label, key: string): string {
  propertyOf(label, key);
  return `"${key}"`;
}

/** Compiles a filter to a WHERE condition, adding its values to `parameters`. */
export function toSql(label: Label, filter: Filter | undefined, parameters: unknown[]): string {
  if (!filter) return 'TRUE';
  const bind = (value: unknown): string => {
    parameters.push(typeof value === 'boolean' ? Number(value) : value);
    return '?';
  };
  switch (filter.op) {
    case 'and':
    case 'or': {
      const parts = filter.parts.map((part) => toSql(label, part, parameters));
      if (parts.length === 0) return filter.op === 'and' ? 'TRUE' : 'FALSE';
      return `(${parts.join(` ${filter.op} `)})`;
    }
    case 'not':
      return `((${toSql(label, filter.part, parameters)}) IS NOT TRUE)`;
    case 'in':
      return `${column(label, filter.key)} IN (SELECT value FROM json_each(${bind(JSON.stringify(filter.values))}))`;
    case 'contains':
      return `instr(unicode_lower(${column(label, filter.key)}), ${bind(filter.value)}) > 0`;
    case 'present':
      return `${column(label, filter.key)} IS NOT NULL`;
    case 'to': {
      const { key, to } = filter.edge;
      return `${column(label, key)} IN (SELECT id FROM ${to} WHERE ${toSql(to, filter.where, parameters)})`;
    }
    case 'from': {
      const { key, from } = filter.edge;
      return `id IN (SELECT ${column(from, key)} FROM ${from} WHERE ${toSql(from, filter.where, parameters)})`;
    }
    default:
      return `${column(label, filter.key)} ${filter.op} ${bind(filter.value)}`;
  }
}
