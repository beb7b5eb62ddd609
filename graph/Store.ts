import type { Filter } from './filter';
import type { Edge, Key, Label, Node, SearchableLabel } from './model';
import type { Cell, Selection } from './Selection';

/** Say 'nullsLast' of a property that `where` and the model do not keep from being null. No index then serves it. */
export type Order<L extends Label> = readonly (readonly [Key<L>, 'asc' | 'desc', 'nullsLast'?])[];

export interface Query<L extends Label, K extends Key<L> = Key<L>> {
  where?: Filter;
  order?: Order<L>;
  limit?: number;
  select?: readonly K[];
}

/** Properties of a node, or of those that its edges lead to or come from. Where there is none, they are null. */
export interface Path {
  via?: readonly { op: 'to' | 'from'; edge: Edge; where?: Filter }[];
  keys: readonly string[];
  /** Only this many characters of each: 7 of a date are its month. */
  length?: number;
}

export interface Tally {
  where?: Filter;
  by: readonly Path[];
  /** To one number. */
  sum?: Path;
}

export interface Tallied {
  /** One for each key of each path. */
  values: (string | null)[];
  count: number;
  /** How many of them have the summed property, and its total. */
  summed: number;
  total: number;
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
  /** Counts nodes by groups, in no order. A node is in each group that its paths lead to, and counts once there. */
  tally(label: Label, question: Tally): Promise<Tallied[]>;
  /** Every node whose `terms` hold one of these, which are letters and digits only. In no order. */
  withAnyTerm(label: SearchableLabel, terms: readonly string[], where?: Filter): Promise<TermMatch[]>;
  /** The ids of the sentences that best match some lower-case words, by the store's own stemming and BM25. */
  sentencesWith(words: readonly string[], where: Filter, limit: number): Promise<string[]>;
  /** Parts of documents' vectors, in the order asked for. Where a document has none from that encoder, it gives nothing. */
  vectorBytes(ranges: readonly ByteRange[]): Promise<(Int8Array | undefined)[]>;
  /** A selection's rows in batches, read as they are asked for. Call it on a snapshot: it may keep a connection busy. */
  scan(selection: Selection): AsyncIterable<Cell[][]>;
  /**
   * A store for long reads, which is closed apart from this one. SQLite's sees the graph as it stands now.
   * Neo4j has no such isolation, and shows each write as it is committed.
   */
  snapshot(): Promise<Store>;
  /** Rids the store's files of what removed documents left there, where it can. It is slow, if any were removed. */
  erase(): Promise<void>;
  close(): Promise<void>;
}

export interface ByteRange {
  id: string;
  encoder: string;
  start: number;
  end: number;
}

export interface TermMatch {
  id: string;
  terms: string;
}
