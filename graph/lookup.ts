import sortBy from 'lodash/sortBy';
import { eq, isIn } from './filter';
import { propertiesOf, type Key, type Label, type Node } from './model';
import type { Store } from './Store';

export async function getOne<L extends Label>(store: Store, label: L, id: string): Promise<Node<L> | undefined> {
  const [node] = await store.find(label, { where: eq('id', id) });
  return node as Node<L> | undefined;
}

/** The nodes that exist, by id, in one call. */
export async function getMany<L extends Label>(
  store: Store,
  label: L,
  ids: Iterable<string>,
): Promise<Map<string, Node<L>>> {
  const nodes = await neighbours(store, label, 'id', ids);
  return new Map(nodes.map((node) => [node.id, node]));
}

/** The `label` nodes whose edge or property `key` holds one of `ids`, in one call and in no order. */
export async function neighbours<L extends Label>(
  store: Store,
  label: L,
  key: Key<L>,
  ids: Iterable<string>,
): Promise<Node<L>[]> {
  const all = [...ids];
  return all.length === 0 ? [] : ((await store.find(label, { where: isIn(key, all) })) as Node<L>[]);
}

/** The order of ids, which does not depend on locale. */
export function byId(a: { id: string }, b: { id: string }): number {
  return Number(a.id > b.id) - Number(a.id < b.id);
}

/** A contract's nodes by label, in reading order. A label with no edge to contracts keeps one node under its id. */
export async function contractNodes<L extends Label>(
  store: Store,
  contract: string,
  labels: readonly L[],
): Promise<{ [Each in L]: Node<Each>[] }> {
  const entries = labels.map(async (label) => {
    const nodes = await store.find(label, {
      where: eq(propertiesOf(label).has('contract') ? 'contract' : 'id', contract),
    });
    return [label, sortBy(nodes, 'start', 'position')];
  });
  return Object.fromEntries(await Promise.all(entries)) as { [Each in L]: Node<Each>[] };
}
