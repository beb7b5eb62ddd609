import type { Label } from '../model';
import type { Path, Tally } from '../Store';
import { property, toCypher, type Parameters } from './toCypher';

/** What follows the match of `n`. It joins by the edges' indexes, as filters do. */
export function tallyCypher(label: Label, { by, sum }: Tally, parameters: Parameters): string {
  const matches: string[] = [];
  function valuesOf({ via = [], keys, length }: Path): string[] {
    let [node, reached]: [string, Label] = ['n', label];
    for (const { op, edge, where } of via) {
      const next = `m${matches.length}`;
      reached = edge[op];
      const [holder, target] = op === 'to' ? [node, next] : [next, node];
      const joint = `${property(edge.from, edge.key, holder)} = ${target}.id`;
      matches.push(
        `OPTIONAL MATCH (${next}:${reached}) WHERE ${joint} AND ${toCypher(reached, where, parameters, next)}`,
      );
      node = next;
    }
    return keys.map((key) => property(reached, key, node)).map((each) => (length ? `left(${each}, ${length})` : each));
  }
  const [values, amount] = [by.flatMap(valuesOf), sum ? valuesOf(sum).join() : 'null'];
  return `${matches.join(' ')} WITH DISTINCT n, [${values.join()}] AS values, ${amount} AS amount
    WITH values, count(n) AS count, count(amount) AS summed, sum(amount) AS total
    RETURN {values: values, count: count, summed: summed, total: total}`;
}
