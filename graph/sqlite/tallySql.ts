import type { Label } from '../model';
import type { Tally } from '../Store';
import { column, toSql } from './toSql';

/** Its rows are a count, how many of those have the summed property, their total, and then the group's values. */
export function tallySql<L extends Label>(label: L, { where, by, sum }: Tally<L>, parameters: unknown[]): string {
  const tables = [`(SELECT * FROM ${label} WHERE ${toSql(label, where, parameters)}) AS n`];
  const values = by.flatMap(({ via = [], keys, length }) => {
    let [node, reached]: [string, Label] = ['n', label];
    for (const { op, edge, where: test } of via) {
      const [next, key] = [`n${tables.length}`, column(edge.from, edge.key)];
      reached = edge[op];
      const joint = op === 'to' ? `${next}.id = ${node}.${key}` : `${next}.${key} = ${node}.id`;
      tables.push(`(SELECT * FROM ${reached} WHERE ${toSql(reached, test, parameters)}) AS ${next} ON ${joint}`);
      node = next;
    }
    const columns = keys.map((key) => `${node}.${column(reached, key)}`);
    return length ? columns.map((each) => `substr(${each}, 1, ${length})`) : columns;
  });
  const names = values.map((_, i) => `v${i}`);
  const selected = [
    'n._row',
    `${sum ? `n.${column(label, sum)}` : 'NULL'} AS amount`,
    ...values.map((each, i) => `${each} AS v${i}`),
  ];
  const fansOut = by.some(({ via }) => via?.some(({ op }) => op === 'from'));
  return `SELECT ${['count(*)', 'count(amount)', 'total(amount)', ...names].join()}
    FROM (SELECT ${fansOut ? 'DISTINCT' : ''} ${selected.join()} FROM ${tables.join(' LEFT JOIN ')})
    ${names.length > 0 ? `GROUP BY ${names.join()}` : ''}`;
}
