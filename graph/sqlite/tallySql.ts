import type { Label } from '../model';
import type { Path, Tally } from '../Store';
import { column, toSql } from './toSql';

/** Its rows are a count, how many of those have the summed property, their total, and then the group's values. */
export function tallySql(label: Label, { where, by, sum }: Tally, parameters: unknown[]): string {
  const tables = [`(SELECT * FROM ${label} WHERE ${toSql(label, where, parameters)}) AS n`];
  const joined = new Map<string, string>();
  function columnsOf({ via = [], keys, length }: Path): string[] {
    let [node, reached]: [string, Label] = ['n', label];
    for (const hop of via) {
      const [step, key] = [node + JSON.stringify(hop), column(hop.edge.from, hop.edge.key)];
      const next = joined.get(step) ?? `n${tables.length}`;
      reached = hop.edge[hop.op];
      const joint = hop.op === 'to' ? `${next}.id = ${node}.${key}` : `${next}.${key} = ${node}.id`;
      if (!joined.has(step))
        tables.push(`(SELECT * FROM ${reached} WHERE ${toSql(reached, hop.where, parameters)}) AS ${next} ON ${joint}`);
      joined.set(step, (node = next));
    }
    const columns = keys.map((key) => `${node}.${column(reached, key)}`);
    return length ? columns.map((each) => `substr(${each}, 1, ${length})`) : columns;
  }
  const values = by.flatMap(columnsOf);
  const names = values.map((_, i) => `v${i}`);
  const selected = [
    'n._row',
    `${sum ? columnsOf(sum).join() : 'NULL'} AS amount`,
    ...values.map((each, i) => `${each} AS v${i}`),
  ];
  const fansOut = by.some(({ via }) => via?.some(({ op }) => op === 'from'));
  return `SELECT ${['count(*)', 'count(amount)', 'total(amount)', ...names].join()}
    FROM (SELECT ${fansOut ? 'DISTINCT' : ''} ${selected.join()} FROM ${tables.join(' LEFT JOIN ')})
    ${names.length > 0 ? `GROUP BY ${names.join()}` : ''}`;
}
