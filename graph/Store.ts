import type { Filter } from './filter';
import type { Key, Label, Node, SearchableLabel } from './model';

/** Say 'nullsLast' of a property that `where` and the model do not keep from being null. No index then serves it. */
export type Order<L extends Label> = readonly (readonly [Key<L>, 'asc' | 'desc', 'nullsLast'?])[];

export interface Query<L extends Label, K extends Key<L> = Key<L>> {
  where?: Filter;
  order?: Order<L>;
  limit?: number;
  select?: readonly K[];
}

export type Row = { id: string } & Record<string, unknown>;

/** Make these with the functions in `changes.ts`. */
export type Change =
  | { op: 'create' | 'upsert'; label: Label; rows: Row[] }
  | { op: 'delete'; label: Label; where: Filter }
  | { op: 'expect'; label: Label; id: string; where: Filter };

/** The port that each database implements. Everything above it is written once. */
export interface Store {
  /**
   * Applies the changes in order, all or none. An edge's target must exist when the edge is written,
   * and an edge to a node that was deleted must be written again if the node comes back.
   * Throws `Conflict` if an expectation fails.
   */
  write(batch: readonly Change[]): Promise<void>;
  find<L extends Label, K extends Key<L> = Key<L>>(label: L, query?: Query<L, K>): Promise<Pick<Node<L>, K>[]>;
  count(label: Label, where?: Filter): Promise<number>;
  /** How many nodes have each value of a text property. Nulls are left out. */
  countBy<L extends Label>(label: L, key: Key<L>, where?: Filter): Promise<Map<string, number>>;
  /** Every node whose `terms` hold one of these, which are letters and digits only. In no order. */
  withAnyTerm(label: SearchableLabel, terms: readonly string[], where?: Filter): Promise<TermMatch[]>;
  /** The ids of the sentences that best match some lower-case words, by the store's own stemming and BM25. */
  sentencesWith(words: readonly string[], where: Filter, limit: number): Promise<string[]>;
  close(): Promise<void>;
}

export interface TermMatch {
  id: string;
  terms: string;
}
