import type { Filter } from '../filter';
import { propertyOf, type Label } from '../model';
import type { Operand } from '../values';

export function column(label: Label, key: string): string {
  propertyOf(label, key);
  return `"${key}"`;
}

export function bound(value: unknown, parameters: unknown[]): string {
  parameters.push(typeof value === 'boolean' ? Number(value) : value);
  return '?';
}

/**
 * Compiles a filter to a WHERE condition, adding its values to `parameters`.
 * It is on one label's table, or on whatever a function makes of its operands.
 */
export function toSql(
  on: Label | ((operand: Operand) => string),
  filter: Filter | undefined,
  parameters: unknown[],
): string {
  if (!filter) return 'TRUE';
  const bind = (value: unknown): string => bound(value, parameters);
  const sql = typeof on === 'string' ? (key: Operand): string => column(on, key as string) : on;
  switch (filter.op) {
    case 'and':
    case 'or': {
      const parts = filter.parts.map((part) => toSql(on, part, parameters));
      if (parts.length === 0) return filter.op === 'and' ? 'TRUE' : 'FALSE';
      return `(${parts.join(` ${filter.op} `)})`;
    }
    case 'not':
      return `((${toSql(on, filter.part, parameters)}) IS NOT TRUE)`;
    case 'in':
      return `${sql(filter.key)} IN (SELECT value FROM json_each(${bind(JSON.stringify(filter.values))}))`;
    case 'contains': {
      // SQLite's own `lower` is much quicker, and right for ASCII.
      const text = sql(filter.key);
      const lower = `iif(octet_length(${text}) = length(${text}), lower(${text}), unicode_lower(${text}))`;
      return `instr(${lower}, ${bind(filter.value)}) > 0`;
    }
    case 'present':
      return `${sql(filter.key)} IS NOT NULL`;
    case 'to': {
      const { key, to } = filter.edge;
      return `${sql(key)} IN (SELECT id FROM ${to} WHERE ${toSql(to, filter.where, parameters)})`;
    }
    case 'from': {
      const { key, from } = filter.edge;
      return `${sql('id')} IN (SELECT ${column(from, key)} FROM ${from} WHERE ${toSql(from, filter.where, parameters)})`;
    }
    default:
      return `${sql(filter.key)} ${filter.op} ${typeof filter.value === 'object' ? sql(filter.value) : bind(filter.value)}`;
  }
}
