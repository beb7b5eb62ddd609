import fc from 'fast-check';
import { readFeed } from '../../ingest/read/records/readFeed';
import { readJson } from '../../ingest/read/records/readJson';
import { readTable } from '../../ingest/read/records/readTable';
import { clausal } from '../support/cli';
import { emptyGraph, folderOf } from '../support/graph';

const reading =
  (reader: typeof readJson) =>
  (text: string, options = {}): any[] =>
    reader({ source: 'f', lasting: true, text, warnings: [] }, options);
const [table, json, feed] = [readTable, readJson, readFeed].map(reading);
const told = (items: any[]) => items.map(({ text, cause }) => text ?? cause);

const RECORDS = [
  { id: '7', title: 'Rain', text: 'It rained, "hard".\nRoads shut.' },
  { id: '8', title: 'Sun', text: 'It cleared.' },
];
const EXPECTED = RECORDS.map(({ id, ...rest }) => ({ ...rest, source: `f#${id}` }));
const QUOTED = '"It rained, ""hard"".\nRoads shut."';

describe('tables', () => {
  test.each([
    `id,title,text\n7,Rain,${QUOTED}\n8,Sun,It cleared.`,
    `sep=;\r\nID;Headline;Body\r\n7;Rain;${QUOTED}\r\n8;Sun;It cleared.\n`,
    `Doc ID\tArticle Title\tFull text (plain)\r7\tRain\t${QUOTED}\r8\tSun\tIt cleared.\r`,
    `News, March\nText\n\n,,\nid|title|summary|content|\n7|Rain|x|${QUOTED}|\n||||\n8|Sun|y|It cleared.|\n \n`,
    `id, title, text\n7, Rain, ${QUOTED}\n8, Sun, It cleared.`,
    `id,title,text\n7,Rain,${QUOTED}\nid,title,text\n8,Sun,It cleared.`,
  ])('%j gives the same records', (text) => expect(table(text)).toMatchObject(EXPECTED));

  test('any text comes back exactly', () => {
    const unit = fc.constantFrom('a', 'é', '😀', ' ', '"', ',', ';', '\t', '\n', '\r', '|');
    const texts = fc.array(
      fc.string({ unit }).map((text) => `${text}x${text}`),
      { minLength: 1 },
    );
    const property = fc.property(
      texts,
      fc.constantFrom(',', ';', '\t'),
      fc.constantFrom('\n', '\r\n'),
      (all, by, end) => {
        const rows = all.map((text, i) => `${i}${by}"${text.replaceAll('"', '""')}"`);
        expect(told(table([`id${by}text`, ...rows].join(end)))).toEqual(all);
        expect(told(json(all.map((text) => JSON.stringify({ text })).join(end)))).toEqual(all);
      },
    );
    fc.assert(property, { seed: 4 });
  });

  test('a bad row fails alone', () => {
    expect(told(table('id,text\n1,"Open\n2,"Shut, then."\n3,Cut, short\n4,\n5,A 5" pipe\n6\n7,Last'))).toEqual([
      'Row 2 has a quote that is not closed.',
      'Shut, then.',
      'Row 4 has 3 cells, and the header has 2.',
      'Row 5 has no "text" string.',
      'A 5" pipe',
      'Row 7 has 1 cell, and the header has 2.',
      'Last',
    ]);
  });

  test('quotes in a tab-separated file may be plain text', () => {
    const texts = ['"No," she said.', '"Never', 'He said "yes".'];
    expect(told(table(`id\ttext\n${texts.map((text, i) => `${i}\t${text}`).join('\n')}`))).toEqual(texts);
  });

  test('columns that are not found are listed, and can be named', () => {
    const text = 'Export\nnr;title;wording;when\n1;Rain;It rained.;2025-03-04';
    expect(() => table(text)).toThrow('It has no text column. Its columns are "nr", "title", "wording", "when".');
    expect(table(text, { textColumn: 'Wording', idColumn: 'nr', dateColumn: 'when' })).toMatchObject([
      { source: 'f#1', text: 'It rained.', title: 'Rain', date: '2025-03-04' },
    ]);
    expect(() => table(text, { textColumn: 'wording', dateColumn: 'day' })).toThrow('It has no column "day".');
    expect(() => table('text,Text\na,b')).toThrow('It has two columns named "Text".');
  });

  test('a value is not taken for the header, nor a name for the text', () => {
    expect(() => table('nr,sort,wording\n1,Contract,Rent is due.\n2,Contract,It is paid.')).toThrow(
      'It has no text column.',
    );
    expect(() => table('document,wording\na.pdf,Rent is due.')).toThrow(
      'Its text could be in "document" or in "wording".',
    );
    expect(told(table('document,article body\na.pdf,It rained.'))).toEqual(['It rained.']);
    expect(told(table('title,description\nA long headline on the rain,It rained.'))).toEqual(['It rained.']);
  });

  test('a column that was only guessed to be an id is not one if it repeats', () => {
    const items = table('contract id,link,text\n1,https://a.example,One.\n1,https://a.example,Two.');
    expect(new Set(items.map(({ id }) => id)).size).toBe(2);
  });
});

describe('JSON', () => {
  test.each([
    JSON.stringify(RECORDS, null, 2),
    JSON.stringify({ description: 'An export', tags: [{ name: 'x' }], response: { results: RECORDS } }),
    RECORDS.map((record) => JSON.stringify(record, null, 2)).join('\n'),
    RECORDS.map((record) => ` ${JSON.stringify(record).replace('{', '{"score": NaN, ')}`).join('\r'),
  ])('%j gives the same records', (text) => expect(json(text)).toMatchObject(EXPECTED));

  test('one object is one record, and nested keys can be named', () => {
    const text = JSON.stringify({
      body: 'NaN.',
      source: { name: 'Wire' },
      comments: [{ text: 'No.' }],
      at: { day: 2025 },
    });
    expect(json(text, { dateColumn: 'at.day' })).toMatchObject([{ text: 'NaN.', publisher: 'Wire', date: '2025' }]);
  });

  test('a bad record in an array fails alone, and a summary does not stand in for its text', () => {
    expect(told(json('[{"text": "Kept."}, 5, {"summary": "Short."}]'))).toEqual([
      'Kept.',
      'Record 2 is not a JSON object.',
      'Record 3 has no "text" string.',
    ]);
  });

  test.each([
    ['[\n{"text": "a"},\n{"text": "b" "c"}\n]', 'It is not valid JSON (line 3).'],
    ['{"a": [{"text": "x"}], "b": [{"text": "y"}]}', 'It has records under more than one key: "a", "b".'],
    ['{"rows": [{"words": "x"}]}', 'It has no text column. Its columns are "words".'],
    ['[1, 2]', 'None of its 2 records can be read. Record 1 is not a JSON object.'],
    ['[]', 'It has no records.'],
  ])('%j is refused', (text, message) => expect(() => json(text)).toThrow(message));
});

describe('feeds', () => {
  test('an RSS item gives its fullest text, without markup', () => {
    const items = feed(`<rss xmlns:content="http://purl.org/rss/1.0/modules/content/"><channel><title>Wire</title>
      <item><guid>a</guid><title>AT&amp;T up</title><link>https://wire.example/a</link><pubDate>Tue, 04 Mar 2025 10:00:00 GMT</pubDate>
        <description>Short.</description><content:encoded><![CDATA[<p>One &amp; two.</p><p>Three.</p>]]></content:encoded></item>
      <item><description>Rates &lt; 3.</description></item><item><title>Only a headline</title></item></channel></rss>`);
    expect(items).toMatchObject([
      {
        source: 'f#a',
        kind: 'REPORT',
        title: 'AT&T up',
        text: 'One & two.\n\nThree.',
        publisher: 'Wire',
        url: 'https://wire.example/a',
        date: 'Tue, 04 Mar 2025 10:00:00 GMT',
      },
      { text: 'Rates < 3.', date: null },
      { text: 'Only a headline' },
    ]);
  });

  test('an Atom entry says whether its text is markup', () => {
    const items = feed(`<feed xmlns="http://www.w3.org/2005/Atom"><title>Wire</title>
      <entry><id>1</id><updated>2025-03-05T00:00:00Z</updated><published>2025-03-04T00:00:00Z</published>
        <link rel="edit" href="https://wire.example/edit"/><link href="https://wire.example/1"/><summary>Use &lt;b&gt;.</summary></entry>
      <entry><id>2</id><content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml"><p>One.</p><p>Two.</p></div></content></entry></feed>`);
    expect(items).toMatchObject([
      { text: 'Use <b>.', url: 'https://wire.example/1', date: '2025-03-04T00:00:00Z' },
      { text: 'One.\n\nTwo.' },
    ]);
  });

  test('RSS 1.0 is read', () => {
    const items =
      feed(`<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://purl.org/rss/1.0/" xmlns:dc="http://purl.org/dc/elements/1.1/">
      <channel><title>Wire</title></channel><item><title>Rain</title><description>It rained.</description><dc:date>2025-03-04</dc:date></item></rdf:RDF>`);
    expect(items).toMatchObject([{ title: 'Rain', text: 'It rained.', date: '2025-03-04' }]);
  });

  test('one that is cut short is refused', () => {
    expect(() => feed('<rss><channel><item><title>Rain</title></item>')).toThrow('It is not a whole RSS or Atom feed.');
  });
});

test('dates are settled by their whole column, or by option, and never guessed', async () => {
  const columns = {
    a: [
      ['03/04/2025', '24/04/2025'],
      ['2025-04-03', '2025-04-24'],
    ],
    b: [
      ['3/4/25 9:30', '4/24/25 9:30'],
      ['2025-03-04', '2025-04-24'],
    ],
    c: [
      ['03.04.25', '24.04.25'],
      ['2025-04-03', '2025-04-24'],
    ],
    d: [
      ['03/04/2025', '24/04/2025', '04/25/2025'],
      [null, '2025-04-24', '2025-04-25'],
    ],
    e: [
      ['03/04/2025', '05/05/2025'],
      [null, '2025-05-05'],
    ],
    f: [['45720', '1741082400', '1741082400000', '20250304103000', '04 Mar 25 1500 GMT'], Array(5).fill('2025-03-04')],
  };
  const files = Object.entries(columns).map(([name, [dates]]) => [
    `${name}.csv`,
    `date,text\n${dates.map((date) => `${date},It rained on ${date}.\n`).join('')}`,
  ]);
  const [graph, cwd] = [await emptyGraph(), folderOf(Object.fromEntries(files))];
  const dates = async () =>
    (await graph.ask('{ reports { nodes { publishedOn } } }')).reports.nodes.map((each: any) => each.publishedOn);
  await graph.ingest(cwd, { kind: 'REPORT' });
  expect(await dates()).toEqual(Object.values(columns).flatMap(([, values]) => values));

  const other = await emptyGraph();
  await clausal(
    [
      'ingest',
      'e.csv',
      '--date-order',
      'mdy',
      '--title-column',
      'date',
      '--date-column',
      'date',
      '--kind',
      'report',
      '--db',
      other.location,
    ],
    { cwd },
  );
  expect((await other.ask('{ reports { nodes { title publishedOn } } }')).reports.nodes[0]).toEqual({
    title: '03/04/2025',
    publishedOn: '2025-03-04',
  });
});
