import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { encode } from 'iconv-lite';
import { givenFrom } from '../../ingest/given';
import { ingestPaths } from '../../ingest/ingestPaths';
import { revisionOf } from '../../ingest/plan';
import { decoded } from '../../ingest/read/decoded';
import { formatOf } from '../../ingest/read/formatOf';
import { Unreadable } from '../../ingest/read/Unreadable';
import { clausal } from '../support/cli';
import { lease } from '../support/contracts';
import { emptyGraph, folderOf, models } from '../support/graph';
import { pdfOf, read } from '../support/read';
import { p, wordFile, zipOf } from '../support/wordFile';

const RENT = 'The Tenant shall pay the rent.';
const OLE = Buffer.from('d0cf11e0a1b11ae1'.padEnd(1024, '0'), 'hex');

test('content outweighs a misleading, unusual or missing extension', async () => {
  const [pdf, docx, html] = [await pdfOf(RENT), await wordFile(p(RENT)), `<html><body><p>${RENT}</p></body></html>`];
  const files = {
    'pdf.txt': pdf,
    'pdf.PDF': pdf,
    pdf,
    'pdf.crdownload': pdf,
    'junk.pdf': Buffer.concat([Buffer.from('Content-Type: application/pdf\r\n\r\n'), pdf]),
    'docx.doc': docx,
    'docx.zip': docx,
    'html.doc': `<?xml version="1.0"?>\n<!-- saved -->\n${html}`,
    'html.pdf': encode(html, 'utf16-le', { addBOM: true }),
    'filing.txt': `<DOCUMENT>\n<TYPE>EX-10.1\n<TEXT>\n${html}\n</TEXT>\n</DOCUMENT>`,
    'fragment.HTM': `<p>${RENT}</p>`,
    'json.txt': JSON.stringify([{ text: RENT }]),
    'json.csv': JSON.stringify({ text: RENT }),
    'unicode text.txt': encode(`id\ttext\r\n1\t${RENT}\r\n`, 'utf16-le', { addBOM: true }),
    'feed.xml': `<rss version="2.0"><channel><item><description>${RENT}</description></item></channel></rss>`,
    'Lease v1.2': RENT,
    'Acme Inc. lease': RENT,
  };
  const { documents, failures } = await read(files, {}, { kind: 'CONTRACT' });
  expect(failures).toEqual([]);
  expect(documents).toHaveLength(Object.keys(files).length);
  expect(documents.filter(({ text }) => !text.endsWith(RENT) || /[<{]/.test(text))).toEqual([]);
});

test.each([
  'A file that begins with %PDF-1.7 is a PDF.',
  '<p align="center">Lease</p>\n\nRent is due.',
  'Title, text and date are agreed.',
  'Contract\tDate\nLease\t3 March 2024',
  '[DRAFT] {Tenant} shall pay.',
  'PK Holdings shall pay.\0',
  'MIME-Version: 1.0\nContent-Type: text/plain\n\nRent is due.',
])('%j is stored as it is', async (text) => {
  expect((await read({ 'a.txt': text, b: text })).documents).toMatchObject([{ text }, { text }]);
});

test('a file that cannot be read is told why', async () => {
  const { failures } = await read({
    'a.doc': OLE,
    'b.xls': OLE,
    'c.doc': '{\\rtf1\\ansi Rent}',
    'd.docx': await zipOf({ 'xl/workbook.xml': '<a/>' }),
    'e.odt': await zipOf({ 'META-INF/manifest.xml': '<a/>', 'content.xml': '<a/>' }),
    'f.pdf': Buffer.from('89504e470d0a1a0a', 'hex'),
    'g.jsonl': gzipSync('{}'),
    'h.txt': Buffer.from(Array.from({ length: 512 }, (_, i) => (i * 37) % 256)),
    'i.pdf': 'Not found',
    'j.py': 'print(1)',
    'k.docx': '',
    'l.txt': ' \n',
    'm.doc': 'MIME-Version: 1.0\r\nContent-Type: multipart/related;\r\n boundary="x"\r\n\r\n--x',
  });
  expect(failures).toEqual([
    'a.doc: It is a Word 97-2003 document, or an Office file with a password, which Clausal does not read.',
    'b.xls: It is a spreadsheet, which Clausal does not read.',
    'c.doc: It is an RTF document, which Clausal does not read.',
    'd.docx: It is a spreadsheet, which Clausal does not read.',
    'e.odt: It is an OpenDocument, Pages, WordPerfect, XPS or EPUB file, which Clausal does not read.',
    'f.pdf: It is an image, which Clausal does not read.',
    'g.jsonl: It is an archive other than zip, which Clausal does not read.',
    'h.txt: It is a binary file of no kind that Clausal knows.',
    'i.pdf: It is named .pdf, but is not a PDF.',
    'j.py: Clausal does not read .py files.',
    'k.docx: It is empty.',
    'l.txt: It has no text.',
    'm.doc: It is a web archive, which Clausal does not read.',
  ]);
});

test('any bytes have a format or a refusal', () => {
  const names = fc.constantFrom('a', 'a.txt', 'a.csv', 'a.pdf', 'a.doc', 'a.bin');
  const property = fc.property(names, fc.uint8Array({ maxLength: 200 }), (name, bytes) => {
    try {
      return !('remedy' in formatOf(name, Buffer.from(bytes)));
    } catch (error) {
      return error instanceof Unreadable;
    }
  });
  fc.assert(property, { seed: 4, numRuns: 500 });
});

describe('encodings', () => {
  test.each(['Café', 'Fee: £500 § 3', '“Agreed” – Zoë', '€9', 'Señor Núñez of São Paulo'])('%s is short', (text) => {
    expect(decoded(encode(text, 'windows-1252'))).toEqual({
      text,
      warnings: [expect.stringContaining('windows-1252')],
    });
    for (const encoding of ['utf8', 'utf16-le', 'utf16-be', 'utf32-le'])
      expect(decoded(encode(text, encoding, { addBOM: true }))).toEqual({ text, warnings: [] });
  });

  test.each([
    ['utf16-le', RENT],
    ['utf16-be', RENT],
    ['shift_jis', '賃借人は毎月賃料を支払うものとする。本契約は署名の日から効力を生じる。'],
    ['windows-1251', 'Настоящий договор заключен между сторонами. Арендатор обязуется платить аренду каждый месяц.'],
    ['windows-1252', `${RENT.repeat(5000)} The café’s is €9.`],
  ])('%s is known without a mark', (encoding, text) => expect(decoded(encode(text, encoding)).text).toBe(text));

  test('one bad byte does not spoil UTF-8', () => {
    const bytes = Buffer.concat([Buffer.from('The café’s rent is “€900”.'), Buffer.from([0xe2])]);
    expect(decoded(bytes)).toEqual({ text: 'The café’s rent is “€900”.\ufffd', warnings: [expect.any(String)] });
  });

  test('HTML and XML may declare theirs, and one that was saved again is not believed', async () => {
    const text = 'Łódź';
    const page = (charset: string, words = text) => `<html><meta charset="${charset}"><p>${words}</p>`;
    const feed = `<?xml version="1.0" encoding="ISO-8859-2"?><rss><channel><item><title>${text}</title></item></channel></rss>`;
    const { documents } = await read(
      {
        'a.html': encode(page('windows-1250'), 'windows-1250'),
        'b.rss': encode(feed, 'iso-8859-2'),
        'c.html': page('windows-1250'),
        'd.html': encode(page('utf-8', 'Café’s'), 'windows-1252'),
      },
      {},
      { kind: 'CONTRACT' },
    );
    expect(documents.map((each) => each.text)).toEqual([text, text, text, 'Café’s']);
  });
});

describe('a web page', () => {
  const paragraphs = (text: string) => text.replace(/.+/g, '<p>$&</p>');
  const site = (body: string) =>
    `<html><head><title>Storm shuts port</title><meta property="article:published_time" content="2025-03-04"></head><body>
    <nav><a href="/">Front page</a></nav><article>${paragraphs(body)}</article><footer>Small print</footer></body></html>`;
  const story =
    'A storm closed the port on Monday, officials said, and dozens of ships were left waiting outside the harbour.\n'.repeat(
      8,
    );

  test('is an article if it is news, and whole if it is a contract', async () => {
    const [contract, news] = (await read({ 'a.html': site(lease(1)), 'b.html': site(story) })).documents;
    expect(contract).toMatchObject({ kind: 'CONTRACT', text: expect.stringMatching(/Quillon[^]*Small print/) });
    expect(news).toMatchObject({ kind: 'REPORT', title: 'Storm shuts port', date: '2025-03-04' });
    expect(news.text).not.toMatch(/Front page|Small print/);
  });

  test('with no site around it loses nothing', async () => {
    const page = `<html><body><div>${paragraphs(story)}</div><div class="footer">Signed: A.</div></body></html>`;
    expect((await read({ 'a.html': page })).documents[0].text).toContain('Signed: A.');
  });

  test('is read again when it is said to be a contract, and stays one', async () => {
    const [graph, folder] = [await emptyGraph(), folderOf({ 'a.html': site(story) })];
    await graph.ingest(folder);
    await graph.ingest(folder, { kind: 'CONTRACT' });
    writeFileSync(join(folder, 'a.html'), site(`${story}It opened again.`));
    await graph.ingest(folder);
    expect((await graph.ask('{ contracts { nodes { text } } }')).contracts.nodes).toEqual([
      { text: expect.stringMatching(/opened again[^]*Small print/) },
    ]);
  });
});

test('a PDF is read again only when its bytes change or it must be analysed again', async () => {
  const [graph, folder] = [await emptyGraph(), folderOf({ 'a.pdf': await pdfOf(RENT) })];
  async function ingested(given = {}) {
    let pages = 0;
    const [{ outcome }] = (await ingestPaths(graph.store, models, [folder], givenFrom(given), {
      onPage: () => pages++,
    })) as any[];
    return [outcome, pages];
  }
  expect(await ingested()).toEqual(['added', 1]);
  expect(await ingested()).toEqual(['unchanged', 0]);
  expect(await ingested({ collection: 'room' })).toEqual(['moved', 0]);
  expect(await ingested({ contractType: 'shop' })).toEqual(['replaced', 1]);
  writeFileSync(join(folder, 'a.pdf'), await pdfOf('', RENT));
  expect(await ingested()).toEqual(['replaced', 2]);
});

test('the same text with another layout is a change', () => {
  const input = { id: 'a', source: 'a', text: RENT, warnings: [] };
  const revisions = [[0], [0, 4]].map((pageStarts) => revisionOf({ ...input, layout: { pageStarts, blocks: [] } }));
  expect(new Set([revisionOf(input), ...revisions]).size).toBe(3);
});

test('standard input may be any format, and the database is passed over in its folder', async () => {
  const cwd = folderOf({ 'a.txt': lease(1) });
  expect(await clausal(['ingest', '.'], { cwd })).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^1 document /),
  });
  for (const input of [await pdfOf(RENT), await zipOf({ 'b.txt': lease(2) }), `id,text\n1,${RENT}`])
    expect(await clausal(['ingest', '-'], { cwd, input })).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('1 added'),
    });
});
