import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { submitFiles } from '../../ingest/jobs/jobs';
import { MOST_UPLOAD_BYTES } from '../../server/limits/limits';
import { serve } from '../../server/serve';
import { until } from '../support/cli';
import { lease } from '../support/contracts';
import { emptyGraph, type Graph } from '../support/graph';
import { pdfOf } from '../support/read';
import { zipOf } from '../support/wordFile';

let graph: Graph;
let server: Awaited<ReturnType<typeof serve>>;
let waiting: string;

beforeAll(async () => {
  graph = await emptyGraph();
  ({ id: waiting } = await submitFiles(graph.store, [{ name: 'a', bytes: Buffer.from(lease(9)) }], {}, {}));
  server = await serve(graph.store, graph.location, { host: '127.0.0.1', port: 0 });
});
afterAll(() => server.close());

function form(files: [string, string | Buffer][], fields: Record<string, string> = {}) {
  const body = new FormData();
  for (const [name, content] of files) body.append('file', new Blob([content as string]), name);
  for (const [name, value] of Object.entries(fields)) body.append(name, value);
  return body;
}

async function post(body: any, query = '', headers = {}) {
  const response = await fetch(`${server.url}/upload${query}`, { method: 'POST', body, headers });
  return { code: response.status, ...((await response.json()) as any) };
}

function finished(id: string) {
  const query = `query ($id: ID!) { job(id: $id) { status done total failures { source cause } documents { id source text collection } } }`;
  return until(async () => {
    const { job } = await graph.ask(query, { id });
    return ['DONE', 'FAILED'].includes(job.status) && job;
  });
}

test('files that were waiting are read when a server starts, and are not kept', async () => {
  expect((await finished(waiting)).documents).toMatchObject([{ text: lease(9) }]);
  expect(await graph.store.count('Upload')).toBe(0);
});

test("a form's files take the path that files on disk do", async () => {
  const files: [string, string | Buffer][] = [
    ['Zoë.pdf', await pdfOf('The Tenant shall pay.')],
    ['room.zip', await zipOf({ 'a.txt': lease(1), 'b.csv': 'nr,wording\n7,The Tenant shall sweep.' })],
    ['old.rtf', '{\\rtf1 x}'],
    ['empty.txt', ''],
  ];
  const fields = { type: 'Shop Lease', 'text-column': 'wording', idColumn: 'nr', kind: '' };
  const job = await post(form(files, fields), '?collection=deal', { origin: server.url });
  expect(job).toEqual({ code: 202, id: expect.any(String), status: 'QUEUED', total: 4 });
  expect(await finished(job.id)).toMatchObject({
    status: 'DONE',
    done: 5,
    total: 5,
    documents: ['Zoë.pdf', 'room.zip#a.txt', 'room.zip#b.csv#7'].map((source) => ({ source, collection: 'deal' })),
    failures: [
      { source: 'old.rtf', cause: 'It is an RTF document, which Clausal does not read.' },
      { source: 'empty.txt', cause: 'It is empty.' },
    ],
  });
  expect(
    (await graph.ask('{ contracts(collection: "deal") { nodes { contractType { name } } } }')).contracts.nodes,
  ).toEqual(Array(3).fill({ contractType: { name: 'shop-lease' } }));
});

test('a body may be one file, whose name is no path and never replaces a document', async () => {
  const ids = [];
  for (const text of ['One.', 'Two.', 'One.']) {
    const { documents } = await finished((await post(await pdfOf(text), '?name=../../a.pdf')).id);
    expect(documents).toMatchObject([{ source: '../../a.pdf', text }]);
    ids.push(documents[0].id);
  }
  expect(ids.map((id) => id === ids[0])).toEqual([true, false, true]);
});

test.each([
  ['', {}, '', 400, 'The request has no file.'],
  ['?kind=memo', {}, 'x', 400, '"kind" must be contract or report.'],
  ['?colection=a', {}, 'x', 400, '"colection" is neither a file nor an option.'],
  ['?type=a&type=b', {}, 'x', 400, '"type" is given twice.'],
  ['?kind=report&type=nda', {}, 'x', 400, 'A report has no contract type.'],
  ['', { 'content-type': 'multipart/form-data; boundary=b' }, '--b\r\ncut', 400, 'The body cannot be read'],
  ['', { 'content-type': 'multipart/form-data' }, 'x', 400, 'The body cannot be read'],
  ['', { origin: 'https://other.example' }, 'x', 403, 'This server does not answer other web pages.'],
  ['', { origin: 'null' }, 'x', 403, 'This server does not answer other web pages.'],
])('%s %j is refused, and no job is stored', async (query, headers, body, code, message) => {
  const jobs = await graph.store.count('Job');
  expect(await post(body, query, headers)).toEqual({ code, errors: [{ message: expect.stringContaining(message) }] });
  expect(await graph.store.count('Job')).toBe(jobs);
});

test('an upload over the limit is refused before it is sent', async () => {
  const request = httpRequest(`${server.url}/upload`, {
    method: 'POST',
    headers: { 'content-length': MOST_UPLOAD_BYTES + 1 },
  });
  request.flushHeaders();
  const [response] = await once(request, 'response');
  request.destroy();
  expect(response.statusCode).toBe(413);
});

test('an upload of too many files is refused', async () => {
  const part = '--b\r\nContent-Disposition: form-data; name="f"; filename="a"\r\n\r\nx\r\n';
  const headers = { 'content-type': 'multipart/form-data; boundary=b' };
  expect(await post(`${part.repeat(20_000)}--b--`, '', headers)).toEqual({
    code: 413,
    errors: [{ message: 'An upload may have 10,000 files. Zip them.' }],
  });
});

test('a file of several pieces is read whole', async () => {
  const padded = `<html><body><!-- ${'x'.repeat(1_200_000)} --><p>${lease(8).split('\n').join('</p><p>')}</p></body></html>`;
  const { documents } = await finished((await post(form([['padded.html', padded]], { kind: 'contract' }))).id);
  expect(documents[0].text.replace(/\s+/g, ' ').trim()).toBe(lease(8).replace(/\s+/g, ' ').trim());
});
