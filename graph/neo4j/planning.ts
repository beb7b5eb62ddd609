import { and, conjuncts, isIn, present, type Filter } from '../filter';
import { indexesOf, propertyOf, type Edge, type Label } from '../model';
import type { Order } from '../Store';

/** The values of `key` in the nodes that pass. */
export type Lookup = (label: Label, key: string, where: Filter) => Promise<string[]>;

/** There is about one for each contract, or fewer. */
const FEW: readonly Label[] = ['Contract', 'Family', 'Term'];

/**
 * Neo4j runs a subquery once for each node that it tries. This gives the same filter with those subqueries replaced by
 * their ids that have far fewer nodes to look at than that.
 */
export async function withLookups(label: Label, where: Filter, lookup: Lookup): Promise<Filter> {
  const isOfSome = (part: Filter): boolean => {
    const key = (part.op === 'in' || part.op === '=') && part.key;
    return typeof key === 'string' && (key === 'id' || Boolean(propertyOf(label, key).edge && key !== 'contractType'));
  };
  async function replaced(filter: Filter): Promise<Filter> {
    if ('parts' in filter) return { ...filter, parts: await Promise.all(filter.parts.map(replaced)) };
    if (filter.op === 'not') return { ...filter, part: await replaced(filter.part) };
    if (!('edge' in filter) || !isWorthLookup(filter.op, filter.edge, filter.where)) return filter;
    const { op, edge } = filter;
    const [own, other] = op === 'to' ? [edge.key, 'id'] : ['id', edge.key];
    return isIn(own, await lookup(edge[op], other, filter.where));
  }
  return conjuncts(where).some(isOfSome) ? where : replaced(where);
}

function isWorthLookup(op: 'to' | 'from', { from, to }: Edge, where: Filter): boolean {
  if (op === 'from') return from === 'Provision';
  return FEW.includes(to) ? !FEW.includes(from) : to === 'Clause' && testedKeys(where).includes('supersededBy');
}

/**
 * Neo4j reads an order from an index only if the order begins as the index does, and the filter names its keys. This
 * gives the same question in that form, unless another index can narrow the nodes.
 */
export function byIndex<L extends Label>(
  label: L,
  where: Filter | undefined,
  order: Order<L>,
): { where?: Filter; order: Order<L>; hint?: string } {
  const [key, direction, nullable] = order[0] ?? [];
  if (!key || nullable) return { where, order };
  const indexes = [['id'], ...indexesOf(label)];
  const isIndexed = (tested: unknown): boolean => indexes.some(([first]) => first === tested);
  const [lead] =
    indexes.find((keys) => keys.length === 2 && keys[1] === key && testedKeys(where, '=').includes(keys[0])) ?? [];
  const narrowing = testedKeys(where).filter((tested) => tested !== key && tested !== lead && isIndexed(tested));
  if (narrowing.length > 0 || !(lead ?? isIndexed(key))) return { where, order };
  const named = and(where, present(key));
  if (!lead) return { where: named, order };
  const hint = `USING INDEX n:${label}(${lead}, ${key})`;
  return { where: named, order: [[lead, direction], ...order] as Order<L>, hint };
}

function testedKeys(where: Filter | undefined, op?: Filter['op']): unknown[] {
  return conjuncts(where).flatMap((part) => ('key' in part && (op ?? part.op) === part.op ? [part.key] : []));
}
