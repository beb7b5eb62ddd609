import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'iconv-lite';
import { lease } from './support/contracts';
import { emptyGraph, folderOf, jsonLines } from './support/graph';

async function read(files: Record<string, string | Buffer>, kind = 'REPORT') {
  const [graph, folder] = [await emptyGraph(), folderOf(files)];
  const results = await graph.ingest(folder, { kind });
  const { reports, contracts } = await graph.ask(`{
    reports { nodes { text title publishedOn publisher warnings sentences { text } } }
    contracts { nodes { text agreementDate effectiveDate warnings } } }`);
  const failures = results
    .filter(({ cause }) => cause)
    .map(({ source, cause }) => `${source.slice(folder.length + 1)}: ${cause}`);
  return { documents: [...reports.nodes, ...contracts.nodes], failures };
}

test.each([
  ['utf8', false],
  ['utf8', true],
  ['utf16-le', true],
  ['utf16-be', true],
  ['windows-1252', false],
])('%s (byte order mark: %s) gives the same text', async (encoding, addBOM) => {
  const text = lease(1, 'The café’s rent is €900, as “agreed”.').replaceAll('\n', '\r\n');
  expect((await read({ 'a.TXT': encode(text, encoding, { addBOM }) }, 'CONTRACT')).documents).toMatchObject([{ text }]);
});

test('each bad file or record fails alone, with its cause', async () => {
  const { documents, failures } = await read({
    'binary.txt': Buffer.from([0x50, 0x4b, 3, 4, 0, 0, 0]),
    'empty.jsonl': '\n',
    'empty.txt': '',
    'huge.txt': 'a'.repeat(10_000_001),
    'mixed.jsonl': `{"Text": "Kept.", "ID": 7}\r\n\r\n{"text": "Cut\n[]\n{"body": "x"}\n{"id": 7, "text": "Other."}\n{"id": 9007199254740993, "text": "x"}`,
    '.DS_Store': '\0',
    '~$lock.txt': '\0',
  });
  expect(documents).toMatchObject([{ text: 'Kept.' }]);
  expect(failures).toEqual([
    'binary.txt: Its zip data is damaged or cut short.',
    'empty.jsonl: It has no records.',
    'empty.txt: It is empty.',
    'huge.txt: It has more than 10,000,000 characters.',
    'mixed.jsonl#2: Line 3 is not valid JSON.',
    'mixed.jsonl#3: Line 4 is not a JSON object.',
    'mixed.jsonl#4: Line 5 has no "text" string.',
    expect.stringMatching(/^mixed.jsonl#7: It has the same id or URL as .*, but other content\.$/),
    'mixed.jsonl#6: Line 7 has an "id" that is neither a string nor a whole number below 2^53.',
  ]);
});

test("a record's text is stored exactly", async () => {
  const text = '  Lead.\r\n\0 &lt;b> [SEP] 😀\u2028 end \n';
  const { documents } = await read({ 'a.jsonl': jsonLines({ text }, { text: 'Half \ud83d.' }) });
  expect(documents).toMatchObject([
    { text, warnings: [] },
    { text: 'Half \ufffd.', warnings: [expect.stringContaining('surrogate')] },
  ]);
});

test.each([
  ['2025-03-04T23:30:00-08:00', '2025-03-04'],
  ['Tue, 04 Mar 2025 10:00:00 GMT', '2025-03-04'],
  ['March 4, 2025', '2025-03-04'],
  ['24.03.2025', '2025-03-24'],
  [20250304, '2025-03-04'],
  ['2025-03', '2025-03'],
  ['03/04/2025', null],
  ['last Tuesday', null],
])("a record's date %s is %s", async (date, publishedOn) => {
  const [report] = (await read({ 'a.jsonl': jsonLines({ date, text: 'News.' }) })).documents;
  expect([report.publishedOn, report.warnings.length]).toEqual([publishedOn, publishedOn ? 0 : 1]);
});

test("a report's headline and date come from front matter or its first lines", async () => {
  const markdown = '---\ntitle: "Trams: stopped"\ndate: 2025-03-04\npublisher: Wire\n---\n\nThe trams stopped.\n';
  const { documents } = await read({
    'a.md': markdown,
    'b.txt': 'Trams stop\n\nTuesday, March 4, 2025\n\nThe trams stopped.',
  });
  expect(documents).toMatchObject([
    {
      text: markdown,
      title: 'Trams: stopped',
      publishedOn: '2025-03-04',
      publisher: 'Wire',
      sentences: [{ text: 'The trams stopped.' }],
    },
    { title: 'Trams stop', publishedOn: '2025-03-04' },
  ]);
});

test("a contract's ambiguous date is a warning, not a guess", async () => {
  const { documents } = await read({ 'a.txt': lease(1).replace('March 3, 2024', '03/04/2024') }, 'CONTRACT');
  expect(documents).toMatchObject([
    {
      agreementDate: null,
      effectiveDate: null,
      warnings: ['The date 03/04/2024 could be day first or month first, so it has no value.'],
    },
  ]);
});

test('a folder that links to itself is read once', async () => {
  const folder = folderOf({ 'a.txt': lease(1) });
  symlinkSync(folder, join(folder, 'again'), 'junction');
  expect(await (await emptyGraph()).ingest(folder)).toHaveLength(1);
});
