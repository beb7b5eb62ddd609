import { isRetryableError, type Driver, type Neo4jError } from 'neo4j-driver';
import { isEmpty } from '../changes';
import { requireKnownFormat } from '../errors';
import { and, present, type Filter } from '../filter';
import { propertiesOf, type Key, type Label, type Node, type SearchableLabel } from '../model';
import { nodesFrom } from '../nodesFrom';
import { ROWS_A_BATCH, type Cell, type Selection } from '../Selection';
import type { ByteRange, Change, Query, Store, Tallied, Tally, TermMatch } from '../Store';
import { applyChange } from './applyChange';
import { explained } from './explained';
import { byIndex, withLookups } from './planning';
import { selectionCypher } from './selectionCypher';
import { tallyCypher } from './tallyCypher';
import { property, toCypher, type Parameters } from './toCypher';

export const FORMAT = 'MATCH (n:Clausal) RETURN n.format AS format';

/** The driver tries a read or a write again for half a minute, if it loses its connection. */
export class Neo4jStore implements Store {
  constructor(
    readonly driver: Driver,
    private readonly url: string,
  ) {}

  async write(batch: readonly Change[]): Promise<void> {
    const session = this.driver.session({ bookmarkManager: this.driver.executeQueryBookmarkManager });
    let reachedCommit = false;
    try {
      await session.executeWrite(async (transaction) => {
        // A later release may have upgraded it since it was opened.
        for (const record of (await transaction.run(FORMAT)).records)
          requireKnownFormat(record.get('format') as number, this.url);
        for (const change of batch) if (!isEmpty(change)) await applyChange(transaction, change);
        reachedCommit = true;
      });
    } catch (error) {
      // The answer to a commit was lost, and the driver's next try met the nodes that it had made.
      if (reachedCommit && (error as Neo4jError).code === 'Neo.ClientError.Schema.ConstraintValidationFailed') return;
      throw explained(error, this.url);
    } finally {
      await session.close();
    }
  }

  async find<L extends Label, K extends Key<L>>(
    label: L,
    { limit, select, ...query }: Query<L, K> = {},
  ): Promise<Pick<Node<L>, K>[]> {
    const keys = select ?? [...propertiesOf(label).keys()];
    const { where, order, hint = '' } = byIndex(label, query.where, query.order ?? []);
    const sort = order
      .map(
        ([key, direction, nulls]) =>
          `${nulls ? `${property(label, key)} IS NULL, ` : ''}${property(label, key)} ${direction}`,
      )
      .join();
    const tail = `WITH n ${sort && `ORDER BY ${sort}`} ${limit === undefined ? '' : 'LIMIT toInteger($limit)'}`;
    const cells = keys.map((key) => property(label, key)).join();
    const rows = await this.read(`MATCH (n:${label}) ${hint}`, label, where, `${tail} RETURN [${cells}]`, {
      limit: limit ?? null,
    });
    return nodesFrom(keys, rows as unknown[][]) as unknown as Pick<Node<L>, K>[];
  }

  async count(label: Label, where?: Filter): Promise<number> {
    return (await this.read<number>(`MATCH (n:${label})`, label, where, 'RETURN count(n)'))[0]!;
  }

  async tally(label: Label, question: Tally): Promise<Tallied[]> {
    const parameters: Parameters = {};
    return this.read(`MATCH (n:${label})`, label, question.where, tallyCypher(label, question, parameters), parameters);
  }

  async withAnyTerm(label: SearchableLabel, terms: readonly string[], where?: Filter): Promise<TermMatch[]> {
    if (terms.length === 0) return [];
    const source = `CALL db.index.fulltext.queryNodes('${label}_terms', $terms) YIELD node AS n`;
    const tail = 'RETURN collect([n.id, n.terms])';
    const [rows] = await this.read<[string, string][]>(source, label, where, tail, { terms: terms.join(' ') });
    return rows!.map(([id, terms]) => ({ id, terms }));
  }

  async sentencesWith(words: readonly string[], where: Filter, limit: number): Promise<string[]> {
    if (words.length === 0) return [];
    const source = "CALL db.index.fulltext.queryNodes('Sentence_text', $words) YIELD node AS n";
    return this.read(source, 'Sentence', where, 'RETURN n.id LIMIT toInteger($limit)', {
      words: words.join(' '),
      limit,
    });
  }

  async vectorBytes(ranges: readonly ByteRange[]): Promise<(Int8Array | undefined)[]> {
    // The driver unpacks a whole array of bytes more slowly than a short list of numbers.
    const cypher = `UNWIND range(0, size($ranges) - 1) AS i WITH i, $ranges[i] AS r
      OPTIONAL MATCH (n:Vectors {id: r.id}) WHERE n.encoder = r.encoder
      RETURN n.data[toInteger(r.start)..toInteger(r.end)] ORDER BY i`;
    const rows = (await this.rows(cypher, { ranges })) as (number[] | null)[];
    return rows.map((bytes) => (bytes ? Int8Array.from(bytes) : undefined));
  }

  async *scan(selection: Selection): AsyncIterable<Cell[][]> {
    const parameters: Parameters = {};
    const cypher = selectionCypher(selection, parameters);
    const session = this.driver.session({
      bookmarkManager: this.driver.executeQueryBookmarkManager,
      defaultAccessMode: 'READ',
      fetchSize: ROWS_A_BATCH,
    });
    try {
      let batch: Cell[][] = [];
      for await (const record of session.run(cypher, parameters)) {
        if (batch.push(record.get(0) as Cell[]) < ROWS_A_BATCH) continue;
        yield batch;
        batch = [];
      }
      if (batch.length > 0) yield batch;
    } catch (error) {
      throw explained(error, this.url);
    } finally {
      await session.close();
    }
  }

  snapshot(): Promise<Store> {
    return Promise.resolve(Object.assign(Object.create(this) as Store, { close: () => Promise.resolve() }));
  }

  /** Neo4j gives a client no way to. */
  erase(): Promise<void> {
    return Promise.resolve();
  }

  async close(): Promise<void> {
    await this.driver.close();
  }

  private async read<T>(
    source: string,
    label: Label,
    where: Filter | undefined,
    tail: string,
    parameters: Parameters = {},
  ): Promise<T[]> {
    const filter = where && (await withLookups(label, where, (...sought) => this.valuesOf(...sought)));
    return this.rows(`${source} WHERE ${toCypher(label, filter, parameters)} ${tail}`, parameters) as Promise<T[]>;
  }

  private async valuesOf(label: Label, key: string, where: Filter): Promise<string[]> {
    const tail = `RETURN collect(${property(label, key)})`;
    return (await this.read<string[]>(`MATCH (n:${label})`, label, and(where, present(key)), tail))[0]!;
  }

  /** The one value of each row. A transaction that commits itself takes one round trip, but the driver does not try it again. */
  private async rows(cypher: string, parameters: Parameters): Promise<unknown[]> {
    const session = this.driver.session({
      bookmarkManager: this.driver.executeQueryBookmarkManager,
      defaultAccessMode: 'READ',
    });
    try {
      const { records } = await session.run(cypher, parameters).catch((error: Error) => {
        if (!isRetryableError(error)) throw error;
        return this.driver.executeQuery(cypher, parameters, { routing: 'READ' });
      });
      return records.map((record): unknown => record.get(0));
    } catch (error) {
      throw explained(error, this.url);
    } finally {
      await session.close();
    }
  }
}
