import type { Label } from '../model';
import { checkedKey, type Selection, type Total } from '../Selection';
import type { FunctionName, Operand } from '../values';
import { bound, toSql } from './toSql';

/** Parameters are bound by position, so each argument is written once, and in order. */
const FUNCTIONS: Record<FunctionName, (...of: string[]) => string> = {
  joined: (...parts) => `(${parts.join(' || ')})`,
  slice: (text, start, length) => `substr(${text}, ${start} + 1, ${length})`,
  length: (text) => `unicode_length(${text})`,
  indexOf: (text, part) => `(instr(${text}, ${part}) - 1)`,
  startsWith: (text, part) => `(instr(${text}, ${part}) = 1)`,
  endsWith: (text, part) => `ends_with(${text}, ${part})`,
  includes: (text, part) => `(instr(${text}, ${part}) > 0)`,
  lower: (text) => `unicode_lower(${text})`,
  upper: (text) => `unicode_upper(${text})`,
  integer: (text) => `CAST(${text} AS INTEGER)`,
};

/** Joins only the nodes whose properties are used. */
export function selectionSql(selection: Selection, parameters: unknown[]): string {
  const { from, where, values, totals, order = [], offset = 0, limit } = selection;
  const aliases = new Map<string, string>();
  const joins: string[] = [];

  function sql(operand: Operand): string {
    if (typeof operand === 'string') return `n."${checkedKey(from, operand)}"`;
    switch (operand.op) {
      case 'constant':
        return bound(operand.value, parameters);
      case 'call':
        return FUNCTIONS[operand.name](...operand.of.map(sql));
      case 'cases': {
        const cases = operand.cases.map(([test, value]) => `WHEN ${toSql(sql, test, parameters)} THEN ${sql(value)}`);
        return `(CASE ${cases.join(' ')} ELSE ${sql(operand.otherwise)} END)`;
      }
      case 'property': {
        let [node, reached]: [string, Label | readonly Selection[]] = ['n', from];
        for (const [key, to, by = 'id'] of operand.via) {
          const holder = `${node}."${checkedKey(reached, key)}"`;
          if (!aliases.has(holder + to + by)) {
            const alias = `n${aliases.size}`;
            aliases.set(holder + to + by, alias);
            joins.push(`LEFT JOIN ${to} AS ${alias} ON ${alias}."${checkedKey(to, by)}" = ${holder}`);
          }
          [node, reached] = [aliases.get(holder + to + by)!, to];
        }
        return `${node}."${checkedKey(reached, operand.key)}"`;
      }
    }
  }
  const total = ({ op, of }: Total): string =>
    `${op === 'distinct' ? 'count(DISTINCT ' : `${op}(`}${of ? sql(of) : '*'})`;

  const columns = [
    ...Object.entries(values).map(([name, value]) => `${sql(value)} AS "${checkedKey([selection], name)}"`),
    ...Object.entries(totals ?? {}).map(([name, each]) => `${total(each)} AS "${checkedKey([selection], name)}"`),
  ];
  const source =
    typeof from === 'string' ? from : `(${from.map((each) => selectionSql(each, parameters)).join(' UNION ALL ')})`;
  const condition = toSql(sql, where, parameters);
  const groups = totals ? Object.keys(values).map((_, i) => i + 1) : [];
  const sort = order.map(
    ([operand, direction, nulls]) =>
      `${sql(operand)} ${direction}${nulls ? ` NULLS ${nulls === 'nullsLast' ? 'LAST' : 'FIRST'}` : ''}`,
  );
  return [
    `SELECT ${columns.join()} FROM ${source} AS n ${joins.join(' ')} WHERE ${condition}`,
    groups.length > 0 ? `GROUP BY ${groups.join()}` : '',
    sort.length > 0 ? `ORDER BY ${sort.join()}` : '',
    limit !== undefined || offset > 0 ? `LIMIT ${limit ?? -1} OFFSET ${offset}` : '',
  ].join(' ');
}
