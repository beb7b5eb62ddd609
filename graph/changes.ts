import { isIn, type Filter } from './filter';
import type { Label, Node } from './model';
import type { Change } from './Store';

/** Adds nodes that do not exist yet. */
export function create<L extends Label>(label: L, rows: Node<L>[]): Change {
  return { op: 'create', label, rows };
}

/** Sets the given properties, the same ones in every row, and adds any node that is missing. */
export function upsert<L extends Label>(label: L, rows: ({ id: string } & Partial<Node<L>>)[]): Change {
  return { op: 'upsert', label, rows };
}

export function deleteWhere(label: Label, where: Filter): Change {
  return { op: 'delete', label, where };
}

export function deleteIds(label: Label, ids: Iterable<string>): Change {
  return deleteWhere(label, isIn('id', ids));
}

/** Compare-and-set: fails the batch unless the node passes `where`, and locks it until the batch ends. */
export function expectNode(label: Label, id: string, where: Filter): Change {
  return { op: 'expect', label, id, where };
}

export function isEmpty(change: Change): boolean {
  if (change.op === 'delete') return change.where.op === 'in' && change.where.values.length === 0;
  return change.op !== 'expect' && change.rows.length === 0;
}
