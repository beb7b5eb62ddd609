import { noSuchTable, tableNamed, TABLES } from '../../bi/allTables';
import { metadata } from '../../bi/formats/metadata';
import { QUERY_OPTIONS, readingOf, type Reading } from '../../bi/query/Reading';
import { countOf, firstRowOf, rowsOf } from '../../bi/query/rowsOf';
import { afterToken, skipToken } from '../../bi/query/skipToken';
import type { Row, Table } from '../../bi/Table';
import { and, eq } from '../../graph/filter';
import type { Store } from '../../graph/Store';
import { Refusal } from '../Refusal';
import { optionsOf } from './optionsOf';
import { decodedPath, JSON_TYPE, jsonReply, type FeedRequest, type Reply } from './Reply';

export const ROWS_A_PAGE = 10_000;

const RESOURCE = /^(?<name>[^/(]*)(?:(?<counted>\/\$count)|\((?:id=)?'(?<key>(?:[^']|'')*)'\))?$/;

export async function odataReply(store: Store, request: FeedRequest): Promise<Reply> {
  const { root, query } = request;
  const path = decodedPath(request);
  if (path === '$metadata') {
    withFormat(query, [], 'xml');
    return { headers: { 'Content-Type': 'application/xml;charset=utf-8' }, body: [metadata()] };
  }
  if (path === '') {
    withFormat(query, []);
    const value = TABLES.map(({ name }) => ({ name, kind: 'EntitySet', url: name }));
    return jsonReply({ '@odata.context': `${root}/$metadata`, value });
  }
  const { name, counted, key } = RESOURCE.exec(path)?.groups ?? {};
  if (name === undefined) throw new Refusal(`There is no "${path}". Ask for Table, Table('id') or Table/$count.`, 404);
  const table = tableNamed(name);
  if (!table) throw new Refusal(noSuchTable(name), 404);
  if (key !== undefined) return entity(store, table, key.replaceAll("''", "'"), request);
  if (!counted) return page(store, table, request);
  // OData says that the other options do not change a count.
  const count = await countOf(store, await readingOf(table, store, optionsOf(query, QUERY_OPTIONS)));
  return { headers: { 'Content-Type': 'text/plain;charset=utf-8' }, body: [String(count)] };
}

async function entity(store: Store, table: Table, key: string, { root, query }: FeedRequest): Promise<Reply> {
  const options = withFormat(query, ['select']);
  const reading = await readingOf(table, store, options);
  const where = and(reading.where, eq(reading.order[0]!.field.source, key));
  const row = await firstRowOf(store, { ...withPlaces(reading), where });
  if (!row) throw new Refusal(`${table.name} has no row with the id "${key}".`, 404);
  return jsonReply({ '@odata.context': `${context(root, reading, options)}/$entity`, ...entityOf(root, reading)(row) });
}

async function page(store: Store, table: Table, { root, query, prefer = '' }: FeedRequest): Promise<Reply> {
  const options = withFormat(query, [...QUERY_OPTIONS, 'count', 'skiptoken']);
  if (!/^(?:true|false)$/i.test(options.count ?? 'false')) throw new Refusal('"$count" must be true or false.');
  const reading = await readingOf(table, store, options);
  const [, preference, preferred] = /\b((?:odata\.)?maxpagesize)\s*=\s*"?([1-9]\d*)/i.exec(prefer) ?? [];
  const size = Math.min(Number(preferred ?? ROWS_A_PAGE), ROWS_A_PAGE);
  const after = options.skiptoken === undefined ? undefined : await afterToken(store, reading, options.skiptoken);
  const count = options.count?.toLowerCase() === 'true' ? await countOf(store, reading) : undefined;
  // The row after the page shows that there is another.
  const wanted = {
    ...withPlaces(reading),
    where: and(reading.where, after),
    limit: Math.min(reading.limit ?? Infinity, size + 1),
  };

  function nextLink(last: Row): string {
    const top = reading.limit === undefined ? undefined : reading.limit - size;
    const next = { ...options, skip: undefined, top, skiptoken: skipToken(last.slice(reading.fields.length)) };
    const written = Object.entries(next).flatMap(([name, value]) =>
      value === undefined ? [] : `$${name}=${encodeURIComponent(value)}`,
    );
    return `${root}/${table.name}?${written.join('&')}`;
  }
  async function* body(): AsyncIterable<string> {
    const toEntity = entityOf(root, reading);
    let text = JSON.stringify({
      '@odata.context': context(root, reading, options),
      '@odata.count': count,
      value: [],
    }).slice(0, -2);
    let [read, last]: [number, Row?] = [0];
    for await (const batch of rowsOf(store, wanted)) {
      const rows = batch.slice(0, size - read);
      if (rows.length > 0) yield `${text}${read > 0 ? ',' : ''}${JSON.stringify(rows.map(toEntity)).slice(1, -1)}`;
      [text, read, last] = ['', read + batch.length, rows.at(-1) ?? last];
    }
    yield `${text}]${read > size ? `,"@odata.nextLink":${JSON.stringify(nextLink(last!))}` : ''}}`;
  }
  const applied = preference && { 'Preference-Applied': `${preference}=${size}` };
  return { headers: { 'Content-Type': JSON_TYPE, ...applied }, body: body() };
}

/** Each row then ends with its place in the order, whose last value is its key. */
function withPlaces(reading: Reading): Reading {
  return { ...reading, fields: [...reading.fields, ...reading.order.map(({ field }) => field)] };
}

function entityOf(root: string, { table, fields }: Reading): (row: Row) => object {
  const hasKey = fields.some(({ name }) => name === 'id');
  return (row) => {
    const entity: Record<string, unknown> = hasKey ? {} : { '@odata.id': `${root}/${table.name}('${row.at(-1)}')` };
    fields.forEach(({ name }, i) => (entity[name] = row[i]));
    return entity;
  };
}

function context(root: string, { table, fields }: Reading, { select }: { select?: string }): string {
  return `${root}/$metadata#${table.name}${select === undefined ? '' : `(${fields.map(({ name }) => name).join()})`}`;
}

function withFormat<Name extends string>(
  query: string,
  names: readonly Name[],
  only = 'json',
): Partial<Record<Name, string>> {
  const options = optionsOf<Name | 'format'>(query, [...names, 'format']);
  if ((options.format ?? only).toLowerCase().replace(/^application\/|;.*/g, '') === only) return options;
  throw new Refusal(`This comes only as ${only.toUpperCase()}. Leave out "$format". Files are under /export.`, 406);
}
