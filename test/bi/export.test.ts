import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import Database from 'better-sqlite3';
import { request } from 'undici';
import { TABLES } from '../../bi/allTables';
import { LONGEST_CELL } from '../../bi/formats/csv';
import { MOST_FILTER_DEPTH, MOST_FILTER_TERMS } from '../../bi/query/parseExpression';
import { MOST_SORT_COLUMNS } from '../../bi/query/Reading';
import { create, deleteIds, upsert } from '../../graph/changes';
import { addKey } from '../../server/access/keys';
import { ROWS_A_PAGE } from '../../server/feeds/odataReply';
import { AT_ONCE, MOST_IDLE_SECONDS } from '../../server/limits/limits';
import { serve } from '../../server/serve';
import { clausal, serving, start, until } from '../support/cli';
import { emptyGraph, folderOf, ROOT, type Graph } from '../support/graph';
import { AWKWARD, csvRows, odataRows } from '../support/tables';

// Far more bytes than sockets and pipes buffer, so a reader that pauses holds the export in mid-stream.
const PARTIES = 25_000;
const LAST = `p${PARTIES + 99_999}`;
const party = (id: string, name: string) => ({
  id,
  name,
  aliases: [],
  isPerson: false,
  incorporatedIn: null,
  key: id,
  corrections: [],
});

let graph: Graph;
let server: Awaited<ReturnType<typeof serving>>;
const exporting = (...args: string[]) => clausal(['export', '--db', graph.location, ...args]);
const opened = (path: string, url = server.url, headers = {}) =>
  new Promise<IncomingMessage>((resolve, reject) => get(`${url}/${path}`, { headers }, resolve).on('error', reject));

beforeAll(async () => {
  graph = await emptyGraph();
  await graph.store.write([
    create(
      'Party',
      Array.from({ length: PARTIES }, (_, i) => party(`p${i + 100_000}`, 'Pell Tools '.repeat(100))),
    ),
    upsert('Contract', [
      {
        id: 'a',
        title: AWKWARD,
        effectiveDate: '1969-07',
        salaryAmount: -0.5,
        isTemplate: true,
        placeInFamily: 2,
        analysis: 99,
      },
      {
        id: 'b',
        title: 'x'.repeat(40_000),
        effectiveDate: null,
        salaryAmount: null,
        isTemplate: false,
        placeInFamily: null,
        analysis: 99,
      },
    ]),
  ]);
  server = await serving(['serve', '--db', graph.location, '--no-keys']);
});
afterAll(() => server.stop());

/** Makes the last party unreadable for a while, so that a stream fails after it has begun. */
async function withBrokenRow(work: () => Promise<void>) {
  const db = new Database(graph.location);
  const set = db.prepare('UPDATE Party SET aliases = ? WHERE id = ?');
  set.run('[', LAST);
  await work().finally(() => set.run('[]', LAST) && db.close());
}

describe('by URL', () => {
  test('a download is of one moment, and holds up neither writers nor other readers', async () => {
    const download = await opened('export/Parties.csv');
    await graph.store.write([deleteIds('Party', [LAST]), create('Party', [party('q', 'New'), party('r', 'New')])]);
    expect(await server.ask('{ parties { totalCount } }')).toEqual({ parties: { totalCount: PARTIES + 1 } });
    expect(await text(await opened('odata/Parties/$count'))).toBe(String(PARTIES + 1));
    const lines = (await text(download)).trimEnd().split('\r\n');
    expect([lines.length, lines.at(-1)!.split(',')[0]]).toEqual([PARTIES + 1, LAST]);
    await graph.store.write([deleteIds('Party', ['q', 'r']), create('Party', [party(LAST, 'Last')])]);
  });

  test('a failure in mid-stream breaks the connection, even for a proxy that speaks HTTP/1.0', () =>
    withBrokenRow(async () => {
      await expect(text(await opened('export/Parties.csv'))).rejects.toThrow();
      const socket = connect(Number(new URL(server.url).port), '127.0.0.1').resume();
      socket.write('GET /export/Parties.csv?$select=id,aliases HTTP/1.0\r\nHost: localhost\r\n\r\n');
      await expect(once(socket, 'end')).rejects.toHaveProperty('code', 'ECONNRESET');
      expect((await opened(`export/Parties.csv?$filter=id%20eq%20'${LAST}'`)).resume().statusCode).toBe(500);
    }));

  test('downloads are limited, and one that is abandoned gives up its place', async () => {
    const downloads = await Promise.all(Array.from({ length: AT_ONCE.tables.all }, () => opened('export/Parties.csv')));
    expect(await text(await opened('odata'))).toContain(
      '40 tables are being read already. Try again when one is done.',
    );
    for (const download of downloads) download.destroy();
    await until(async () => (await opened('odata')).resume().statusCode === 200);
  });

  describe('behind a proxy', () => {
    let shared: Awaited<ReturnType<typeof serve>>;
    let [ann, bob] = [{}, {}];
    beforeAll(async () => {
      const headers = async (name: string) => ({
        host: 'bi.example',
        authorization: `Bearer ${await addKey(graph.store, name, false)}`,
      });
      [ann, bob] = [await headers('ann'), await headers('bob')];
      const publicUrl = 'https://bi.example/law';
      shared = await serve(graph.store, graph.location, { host: '127.0.0.1', port: 0, publicUrl, logLevel: 'warn' });
    });
    afterAll(() => shared.close());

    test('a page that ends with a batch has a link to the next, under the public URL', async () => {
      const page = JSON.parse(await text(await opened('odata/Parties?$select=id', shared.url, ann)));
      expect(page.value).toHaveLength(10_000);
      const next = page['@odata.nextLink'].replace('https://bi.example/law', server.url);
      expect(await odataRows(`${next}&$top=1`)).toEqual([{ id: 'p110000' }]);
      const headers = { ...ann, host: 'other.example' };
      expect((await request(`${shared.url}/odata`, { headers })).statusCode).toBe(403);
    });

    test("one key's downloads leave room for another's", async () => {
      const downloads = await Promise.all(
        Array.from({ length: AT_ONCE.tables.each }, () => opened('export/Parties.csv', shared.url, ann)),
      );
      expect(await text(await opened('odata', shared.url, ann))).toContain('This key is reading 30 tables already.');
      expect((await opened('odata', shared.url, bob)).resume().statusCode).toBe(200);
      for (const download of downloads) download.destroy();
    });
  });
});

describe('the docs', () => {
  const page = (name: string) => readFileSync(join(ROOT, 'docs', name), 'utf8');

  test('list the columns as they are declared: run "npm run tables"', () => {
    expect(page('bi/tables.md')).toBe(
      execFileSync(process.execPath, [join(ROOT, 'dist/scripts/printTables.js')]).toString(),
    );
  });

  test('state the limits in force', () => {
    const stated = [...page('bi.md').matchAll(/^\| [^|]+ \| ([\d,]+)[^|]*\|$/gm)].map(([, value]) =>
      Number(value.replaceAll(',', '')),
    );
    expect(stated).toEqual([
      ROWS_A_PAGE,
      MOST_FILTER_TERMS,
      MOST_FILTER_DEPTH,
      MOST_SORT_COLUMNS,
      AT_ONCE.tables.all,
      MOST_IDLE_SECONDS,
      LONGEST_CELL,
    ]);
  });

  test('give addresses that are answered', async () => {
    const pages = ['bi.md', ...readdirSync(join(ROOT, 'docs/bi')).map((name) => `bi/${name}`)];
    const paths = pages.flatMap((name) => page(name).match(/^\/(?:odata|export)\/.*/gm) ?? []);
    expect(paths.length).toBeGreaterThan(0);
    for (const path of paths)
      expect([path, (await fetch(server.url + path, { method: 'HEAD' })).status]).toEqual([path, 200]);
  });
});

describe('clausal export', () => {
  test('one table goes to standard output, with a warning of what was cut', async () => {
    const { stdout, stderr } = await exporting('contracts', '--select', 'id,title', '--orderby', 'id desc');
    expect(csvRows(stdout)).toEqual([
      { id: 'b', title: expect.stringContaining('[Cut to fit a cell, from 40000 characters.') },
      { id: 'a', title: `'${AWKWARD.replace('\0', '\uFFFD')}` },
    ]);
    expect(stderr).toBe(
      "Warning: 1 text had more than Excel's 32,767 characters. Each is cut, and says so. --dialect verbatim keeps all.\n",
    );
  });

  test('a table larger than the heap is streamed', async () => {
    const env = { NODE_OPTIONS: '--max-old-space-size=24' };
    const { code, stdout } = await clausal(['export', 'Parties', '--db', graph.location], { env });
    expect([code, stdout.length > 24 * 2 ** 20]).toEqual([0, true]);
  });

  test('a reader that leaves early is no error', async () => {
    const { child, ended } = start(['export', 'Parties', '--db', graph.location]);
    child.stdout.once('data', () => child.stdout.destroy());
    expect(await ended).toMatchObject({ code: 0, stderr: '' });
  });

  test('Parquet has typed columns and whole texts, and is the same by URL', async () => {
    const folder = join(folderOf(), 'new');
    expect((await exporting('--format', 'parquet', '--to', folder)).stdout).toContain(
      `Wrote 25,000 rows to ${folder}/Parties.parquet`,
    );
    expect(readdirSync(folder)).toEqual(TABLES.map(({ name }) => `${name}.parquet`).sort());
    // The reader is an ES module, which Jest cannot load.
    const script = `import { asyncBufferFromFile, parquetReadObjects } from 'hyparquet';
      const read = async (name) => parquetReadObjects({ file: await asyncBufferFromFile(process.argv[1] + '/' + name + '.parquet') });
      console.log(JSON.stringify([await read('Contracts'), (await read('Parties')).slice(24_999), await read('Events')]));`;
    expect(
      JSON.parse(
        execFileSync(process.execPath, ['--input-type=module', '-e', script, folder], { cwd: ROOT }).toString(),
      ),
    ).toMatchObject([
      [
        {
          title: AWKWARD,
          effectiveDate: '1969-07-01T00:00:00.000Z',
          salaryAmount: -0.5,
          isTemplate: true,
          placeInFamily: 2,
        },
        { title: 'x'.repeat(40_000), effectiveDate: null, salaryAmount: null, isTemplate: false },
      ],
      [{ id: LAST }],
      [],
    ]);
    const served = await (await fetch(`${server.url}/export/Contracts.parquet`)).arrayBuffer();
    expect(Buffer.from(served).equals(readFileSync(join(folder, 'Contracts.parquet')))).toBe(true);
  });

  test("GraphML is chosen by the file's name, and an unfinished ingest is told of", async () => {
    const file = join(folderOf(), 'deals.graphml');
    await graph.store.write([create('Stale', [{ id: 's', topic: 'party', key: 'k' }])]);
    expect((await exporting('Contracts', '--to', file)).stderr).toContain('Warning: an ingest has not finished');
    await graph.store.write([deleteIds('Stale', ['s'])]);
    expect(readFileSync(file, 'utf8').match(/<node /g)).toHaveLength(2);
  });

  test('an export that fails or is stopped leaves the earlier files, and no others', async () => {
    const folder = folderOf({ 'Contracts.csv': 'earlier' });
    await withBrokenRow(async () => expect((await exporting('--to', folder)).code).toBe(1));
    expect(readdirSync(folder)).toEqual(['Contracts.csv']);
    // A real export might end before the signal came.
    const script = `require('./dist/cli/writeWhole').writeWhole(new Map([[process.argv[1], process.stdin]]))`;
    const child = spawn(process.execPath, ['-e', script, join(folder, 'Contracts.csv')], { cwd: ROOT });
    await until(() => readdirSync(folder).length > 1);
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
    expect([readdirSync(folder), readFileSync(join(folder, 'Contracts.csv'), 'utf8')]).toEqual([
      ['Contracts.csv'],
      'earlier',
    ]);
  });

  test('the database is not overwritten, by any name', async () => {
    const link = join(folderOf(), 'Parties.csv');
    symlinkSync(graph.location, link);
    const { size } = statSync(graph.location);
    for (const to of [link, `${graph.location}-wal`])
      expect((await exporting('Parties', '--format', 'csv', '--to', to)).stderr).toContain(
        'The export would overwrite the database',
      );
    expect(statSync(graph.location).size).toBe(size);
  });

  test.each([
    [['Contract'], 'There is no table "Contract". The tables are:'],
    [['--to', 'all.csv'], 'One file holds one table. Name one, or give --to a folder.'],
    [
      ['Parties', '--to', 'all.xlsx'],
      "End a file's name with .csv, .parquet or .graphml, and a folder's with a slash.",
    ],
    [['--filter', 'isDuplicate'], '--filter is for one table at a time.'],
    [['Parties', '--to', 'all.csv', '--filter', 'nome eq 1'], 'There is no column "nome".'],
    [['--to', 'postgres://127.0.0.1/db', '--top', '1'], '--top is not for PostgreSQL'],
    [['postgres://me:secret@127.0.0.1/db'], 'Say where they go with --to.'],
    [['--to', 'mysql://me:secret@127.0.0.1/db'], '--to takes a folder, a file, - or a postgres:// URL.'],
    [['--to', 'postgres://me:12/secret@127.0.0.1/db'], 'The PostgreSQL URL cannot be read.'],
  ])('%j is refused, and writes nothing', async (args, message) => {
    const cwd = folderOf();
    const { code, stdout, stderr } = await clausal(['export', '--db', graph.location, ...args], { cwd });
    expect({ code, stdout, stderr, files: readdirSync(cwd) }).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
      files: [],
    });
    expect(stderr).not.toContain('secret');
  });
});
