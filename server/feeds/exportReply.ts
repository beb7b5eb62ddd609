import { noSuchTable, tableNamed } from '../../bi/allTables';
import { DIALECTS, type Dialect } from '../../bi/formats/choices';
import { csv } from '../../bi/formats/csv';
import { graphml, nodeTables } from '../../bi/formats/graphml';
import { parquet } from '../../bi/formats/parquet';
import { QUERY_OPTIONS, readingOf } from '../../bi/query/Reading';
import { rowsOf } from '../../bi/query/rowsOf';
import type { Store } from '../../graph/Store';
import { Refusal } from '../Refusal';
import { optionsOf } from './optionsOf';
import { decodedPath, type FeedRequest, type Reply } from './Reply';

export async function exportReply(store: Store, request: FeedRequest): Promise<Reply> {
  const path = decodedPath(request);
  if (path === 'graph.graphml') {
    const { tables } = optionsOf(request.query, ['tables']);
    return download(path, 'application/graphml+xml;charset=utf-8', graphml(store, nodeTables(tables?.split(','))));
  }
  const [, name, format] = /^(.*)\.(csv|parquet)$/.exec(path) ?? [];
  if (name === undefined)
    throw new Refusal(
      'Ask for /export/Contracts.csv, /export/Contracts.parquet or /export/graph.graphml. /odata lists the tables.',
      404,
    );
  const table = tableNamed(name);
  if (!table) throw new Refusal(noSuchTable(name), 404);
  const options = optionsOf(request.query, [...QUERY_OPTIONS, ...(format === 'csv' ? (['dialect'] as const) : [])]);
  const dialect = options.dialect as Dialect | undefined;
  if (dialect !== undefined && !DIALECTS.includes(dialect))
    throw new Refusal(`There is no dialect "${dialect}". The dialects are: ${DIALECTS.join(', ')}.`);
  const reading = await readingOf(table, store, options);
  const rows = rowsOf(store, reading);
  return format === 'csv'
    ? download(`${table.name}.csv`, 'text/csv;charset=utf-8;header=present', csv(reading.fields, rows, dialect))
    : download(`${table.name}.parquet`, 'application/vnd.apache.parquet', parquet(reading.fields, rows));
}

function download(file: string, type: string, body: Reply['body']): Reply {
  return { headers: { 'Content-Type': type, 'Content-Disposition': `attachment; filename="${file}"` }, body };
}
