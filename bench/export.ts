import { setTimeout as sleep } from 'node:timers/promises';
import { TABLES } from '../bi/allTables';
import { withGraph } from '../cli/withGraph';
import { serve } from '../server/serve';
import { timed } from './asked';

const OTHER_QUERY = '{ contracts(first: 20) { nodes { title } } }';

/**
 * Downloads each table, or the one that is named, from a database that is already filled. Meanwhile it asks GraphQL
 * a question every 10 ms, and watches the memory of the process, which is both server and client.
 */
export function exporting(db: string, only?: string): Promise<object> {
  return withGraph(db, { create: false }, async (store) => {
    const { url, close } = await serve(store, db, { host: '127.0.0.1', port: 0 });
    const figures: Record<string, object> = {};
    try {
      for (let run = 0; run < 40; run++) await timed(url, OTHER_QUERY);
      for (const { name } of TABLES.filter((table) => (only ?? table.name) === table.name)) {
        const rows = Number(await (await fetch(`${url}/odata/${name}/$count`)).text());
        const [csv, parquet, odata] = [
          await watched(url, rows, () => download(`${url}/export/${name}.csv`)),
          await watched(url, rows, () => download(`${url}/export/${name}.parquet`)),
          await watched(url, rows, () => download(`${url}/odata/${name}`)),
        ];
        figures[name] = { rows, csv, parquet, odata };
      }
    } finally {
      await close();
    }
    return figures;
  });
}

async function watched(url: string, rows: number, work: () => Promise<number>): Promise<object> {
  const [started, before] = [performance.now(), process.memoryUsage.rss()];
  const waits: number[] = [];
  let [seconds, peak] = [0, before];
  const done = work().finally(() => (seconds = (performance.now() - started) / 1000));
  while (seconds === 0) {
    waits.push(await timed(url, OTHER_QUERY));
    peak = Math.max(peak, process.memoryUsage.rss());
    await sleep(10);
  }
  waits.sort((a, b) => a - b);
  return {
    megabytes: (await done) / 1e6,
    rowsASecond: Math.round(rows / seconds),
    memoryMB: { before: Math.round(before / 1e6), peak: Math.round(peak / 1e6) },
    otherQueryMs: { median: waits[waits.length >> 1], longest: waits.at(-1) },
  };
}

/** Counts the bytes, and follows OData's links to further pages. */
async function download(url: string): Promise<number> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(await response.text());
  let [bytes, tail] = [0, Buffer.alloc(0)];
  for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
    bytes += chunk.length;
    tail = Buffer.concat([tail.subarray(-1000), chunk.subarray(-1000)]);
  }
  const next = /"@odata.nextLink":"([^"]+)"\}$/.exec(tail.toString())?.[1];
  return bytes + (next ? await download(next) : 0);
}
