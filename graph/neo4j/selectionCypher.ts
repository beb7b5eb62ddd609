import { conjuncts, type Filter } from '../filter';
import { propertyOf, type Label } from '../model';
import { checkedKey, namesOf, type Selection, type Total } from '../Selection';
import type { FunctionName, Operand } from '../values';
import { bound, toCypher, type Parameters } from './toCypher';

const FUNCTIONS: Record<FunctionName, (...of: string[]) => string> = {
  joined: (...parts) => `(${parts.join(' + ')})`,
  slice: (text, start, length) => `substring(${text}, toInteger(${start}), toInteger(${length}))`,
  length: (text) => `size(${text})`,
  // The list binds each argument to a name, so that nested calls do not multiply the query's text.
  indexOf: (text, part) =>
    `[a IN [[${text}, ${part}]] | CASE WHEN a[0] STARTS WITH a[1] THEN 0
      WHEN a[0] CONTAINS a[1] THEN size(split(a[0], a[1])[0]) WHEN NOT a[0] CONTAINS a[1] THEN -1 END][0]`,
  startsWith: (text, part) => `(${text} STARTS WITH ${part})`,
  endsWith: (text, part) => `(${text} ENDS WITH ${part})`,
  includes: (text, part) => `(${text} CONTAINS ${part})`,
  lower: (text) => `toLower(${text})`,
  upper: (text) => `toUpper(${text})`,
  integer: (text) => `toInteger(${text})`,
};

/** Returns each row as `n`: a list of its cells, or a map where another selection reads it as a node. */
export function selectionCypher(selection: Selection, parameters: Parameters, shape: 'list' | 'map' = 'list'): string {
  const { from, where, values, totals, order = [], offset = 0, limit } = selection;
  const aliases = new Map<string, string>();
  const joins: string[] = [];
  let hops = 0;

  function cypher(operand: Operand): string {
    if (typeof operand === 'string') return `n.\`${checkedKey(from, operand)}\``;
    switch (operand.op) {
      case 'constant':
        return bound(operand.value, parameters);
      case 'call':
        return FUNCTIONS[operand.name](...operand.of.map(cypher));
      case 'cases': {
        const cases = operand.cases.map(([test, value]) => `WHEN ${passing(test)} THEN ${cypher(value)}`);
        return `(CASE ${cases.join(' ')} ELSE ${cypher(operand.otherwise)} END)`;
      }
      case 'property': {
        let [node, reached]: [string, Label | readonly Selection[]] = ['n', from];
        for (const [key, to, by = 'id'] of operand.via) {
          const holder = `${node}.\`${checkedKey(reached, key)}\``;
          if (!aliases.has(holder + to + by)) {
            const alias = `m${aliases.size}`;
            aliases.set(holder + to + by, alias);
            const edge = typeof reached === 'string' && by === 'id' ? propertyOf(reached, key).edge : undefined;
            joins.push(
              edge?.to === to
                ? `OPTIONAL MATCH (${node})-[:${edge.name}]->(${alias})`
                : `OPTIONAL MATCH (${alias}:${to} {\`${checkedKey(to, by)}\`: ${holder}})`,
            );
          }
          [node, reached] = [aliases.get(holder + to + by)!, to];
          hops++;
        }
        return `${node}.\`${checkedKey(reached, operand.key)}\``;
      }
    }
  }
  const passing = (filter: Filter): string => toCypher(cypher, filter, parameters);
  const total = ({ op, of }: Total): string =>
    `${op === 'distinct' ? 'count(DISTINCT ' : `${op}(`}${of ? cypher(of) : '*'})`;

  // What is asked of the node itself is asked before any join, where an index can answer it or give its order.
  const [own, joined] = [[typeof from === 'string' && order.length > 0 ? 'n.id IS NOT NULL' : 'true'], ['true']];
  for (const part of conjuncts(where)) {
    const [before, condition] = [hops, passing(part)];
    (hops === before ? own : joined).push(condition);
  }
  const cells = [...Object.values(values).map(cypher), ...Object.values(totals ?? {}).map(total)];
  const sort = order.flatMap(([operand, direction, nulls]) => [
    ...(nulls ? [`${cypher(operand)} IS ${nulls === 'nullsLast' ? '' : 'NOT '}NULL`] : []),
    `${cypher(operand)} ${direction}`,
  ]);
  const row = namesOf(selection).map(
    (name, i) => `${shape === 'map' ? `\`${checkedKey([selection], name)}\`: ` : ''}${totals ? `v${i}` : cells[i]}`,
  );
  return [
    typeof from === 'string'
      ? `MATCH (n:${from})`
      : `CALL () { ${from.map((each) => selectionCypher(each, parameters, 'map')).join(' UNION ALL ')} } WITH n`,
    `WHERE ${own.join(' AND ')}`,
    ...joins,
    `WITH * WHERE ${joined.join(' AND ')}`,
    totals ? `WITH DISTINCT ${cells.map((cell, i) => `${cell} AS v${i}`).join()}` : 'WITH *',
    sort.length > 0 ? `ORDER BY ${sort.join()}` : '',
    offset > 0 ? `SKIP toInteger(${bound(offset, parameters)})` : '',
    limit === undefined ? '' : `LIMIT toInteger(${bound(limit, parameters)})`,
    `RETURN ${shape === 'map' ? `{${row.join()}}` : `[${row.join()}]`} AS n`,
  ].join('\n');
}
