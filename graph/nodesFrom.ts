import type { Row } from './Store';

/** Both drivers give lists much faster than objects. */
export function nodesFrom(keys: readonly string[], rows: readonly unknown[][]): Row[] {
  // Copies of one object share its shape, where adding each key in turn would make slow dictionaries.
  const blank = Object.fromEntries(keys.map((key): [string, unknown] => [key, null]));
  return rows.map((cells) => {
    const node = { ...blank };
    for (let i = 0; i < keys.length; i++) node[keys[i]!] = cells[i];
    return node as Row;
  });
}
