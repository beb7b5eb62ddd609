import DataLoader from 'dataloader';
import { GraphQLError } from 'graphql';
import groupBy from 'lodash/groupBy';
import sortBy from 'lodash/sortBy';
import union from 'lodash/union';
import { and, isIn, type Filter } from '../graph/filter';
import { propertiesOf, type DocumentLabel, type Key, type Label, type Node } from '../graph/model';
import type { Store } from '../graph/Store';
import { quoter, type Quote } from '../graph/quoter';
import type { Range } from '../ingest/text/Range';

export const MOST_NODES = 1_000_000;
export const CHARACTERS_A_NODE = 250;
/** A store call cannot be interrupted, so none reads the parts of more documents than this. */
const DOCUMENTS_A_CALL = 50;
const BULKY: readonly Label[] = ['Content', 'Sentence', 'Clause', 'Line', 'Obligation'];

export function tooLarge(): GraphQLError {
  return new GraphQLError('The answer is too large. Ask for smaller pages or fewer nested lists.', {
    extensions: { code: 'ANSWER_TOO_LARGE' },
  });
}

export type Quoted<R extends Range> = R & ReturnType<Quote>;

const READING_ORDER = ['start', 'end', 'position', 'id'];

/** In "7.2 (a) The", a clause and its first sub-clause start together. */
const longestFirst = (node: object): number => ('end' in node ? -Number(node.end) : 0);

/**
 * One request's reads. Those of one kind made in the same tick are one store call, however many rows
 * ask. The cost limit goes by usual list lengths, so what is really handed out is counted here.
 */
export class Loaders {
  private readonly loaders = new Map<string, DataLoader<string, unknown[]>>();
  private readonly derived = new Map<string, Promise<unknown>>();
  private spent = 0;
  private exhausted?: GraphQLError;

  /** `room` may hold back so many nodes until it is this request's turn. */
  constructor(
    private readonly store: Store,
    private readonly room?: (nodes: number) => Promise<void> | undefined,
  ) {}

  /** The nodes whose edge `key` leads to `id` and that pass `where`, in reading order. With `select`, they may lack the rest. */
  async all<L extends Label>(label: L, key: Key<L>, id: string, where?: Filter, select?: Key<L>[]): Promise<Node<L>[]> {
    const nodes = (await this.loaderFor(label, key, where, select).load(id)) as Node<L>[];
    return this.handOut(nodes);
  }

  async maybe<L extends Label>(label: L, id: string | null, select?: Key<L>[]): Promise<Node<L> | undefined> {
    return id === null ? undefined : (await this.all(label, 'id', id, undefined, select))[0];
  }

  async one<L extends Label>(label: L, id: string, select?: Key<L>[]): Promise<Node<L>> {
    const node = await this.maybe(label, id, select);
    if (!node) throw new GraphQLError('A document was changed or removed while the query ran. Ask again.');
    return node;
  }

  /** Those that still exist, each once. */
  async many<L extends Label>(label: L, ids: (string | null)[], select?: Key<L>[]): Promise<Node<L>[]> {
    const nodes = await Promise.all([...new Set(ids)].map((id) => this.maybe(label, id, select)));
    return nodes.flatMap((node): Node<L>[] => (node ? [node] : []));
  }

  async document(id: string | null): Promise<Node<DocumentLabel> | undefined> {
    const [contract, report] = await Promise.all([this.maybe('Contract', id), this.maybe('Report', id)]);
    return contract ?? report;
  }

  /** Ranges of a document, with their text and pages. */
  async quoted<R extends Range>(document: string, ranges: readonly R[]): Promise<Quoted<R>[]> {
    const quote = await this.quoter(document);
    return this.handOut(ranges.map((range) => ({ ...range, ...quote(range) })));
  }

  async textOf(range: Range & { contract: string }): Promise<string> {
    return (await this.quoted(range.contract, [range]))[0]!.text;
  }

  quoter(document: string): Promise<Quote> {
    return this.once(`text ${document}`, async () => quoter(await this.one('Content', document)));
  }

  /** Those of a contract's nodes that are stored without their text, with it. */
  async quotedParts<L extends 'Line' | 'Part' | 'Definition'>(
    label: L,
    contract: string,
    wanted: (node: Node<L>) => boolean,
  ): Promise<Quoted<Node<L>>[]> {
    return this.quoted(contract, (await this.all(label, 'contract', contract)).filter(wanted));
  }

  /** Works something out once in this request. */
  once<T>(key: string, derive: () => Promise<T>): Promise<T> {
    if (!this.derived.has(key)) this.derived.set(key, derive());
    return this.derived.get(key) as Promise<T>;
  }

  /** After a mutation, what was read before it no longer holds. */
  forget(): void {
    this.loaders.clear();
    this.derived.clear();
  }

  private loaderFor<L extends Label>(
    label: L,
    key: Key<L>,
    where?: Filter,
    select?: Key<L>[],
  ): DataLoader<string, unknown[]> {
    const name = `${label}.${key}${where ? JSON.stringify(where) : ''} ${select?.join() ?? ''}`;
    const maxBatchSize =
      BULKY.includes(label) && (key === 'contract' || key === 'report' || label === 'Content')
        ? DOCUMENTS_A_CALL
        : Infinity;
    const loader =
      this.loaders.get(name) ??
      new DataLoader(
        async (ids: readonly string[]) => {
          const sorted = key === 'id' ? [] : READING_ORDER.filter((each) => propertiesOf(label).has(each));
          const keys = select && (union(select, [key], sorted) as Key<L>[]);
          const found = (await this.store.find(label, {
            where: and(isIn(key, ids), where),
            select: keys,
          })) as Node<L>[];
          const nodes = key === 'id' ? found : sortBy(found, 'start', longestFirst, 'position', 'id');
          const groups = new Map(Object.entries(groupBy(nodes, key)));
          return ids.map((id) => groups.get(id) ?? []);
        },
        { maxBatchSize },
      );
    this.loaders.set(name, loader);
    return loader;
  }

  private handOut<T extends object>(nodes: T[]): T[] | Promise<T[]> {
    let weight = 0;
    for (const node of nodes) weight += 1 + ('text' in node ? (node.text as string).length / CHARACTERS_A_NODE : 0);
    if ((this.spent += weight) > MOST_NODES) throw (this.exhausted ??= tooLarge());
    return this.room?.(weight)?.then(() => nodes) ?? nodes;
  }
}
