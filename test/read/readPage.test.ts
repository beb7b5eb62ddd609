import fc from 'fast-check';
import { readPage } from '../../ingest/read/html/readPage';
import { WARNINGS } from '../../ingest/read/markup/warnings';
import { paragraphsOf } from '../support/paragraphsOf';

const CLAUSE = 'The Supplier shall deliver the goods to the site within ten days of each order.';
const BREAK = '<hr style="PAGE-BREAK-AFTER: always">';
const read = (html: string): string[] => paragraphsOf(readPage(html));

describe.each<[string, [string, string, string[]][]]>([
  [
    'text',
    [
      ['inline tags do not break words', '<p>Ter<b>mi</b><font>na</font><!-- -->tion\n  date', ['Termination date']],
      ['blocks do not glue them', 'a<div>b</div>c<p>d<p>e</p>f</p>g<hr>h', [...'abcdefgh']],
      ['one <br> ends a line, and two a paragraph', 'a <br> b<br>&nbsp;<br>c', ['a\nb', 'c']],
      [
        'entities are decoded, those of Windows too',
        '&#147;A&amp;B&#148;&nbsp;&sect;&nbsp;&nbsp;2 co&shy;op',
        ['“A&B” § 2 coop'],
      ],
      ['<pre> keeps its lines', '<pre>a  b\r\n   c\r\n\r\nd</pre>', ['a  b\n   c', 'd']],
      [
        'scripts and styles are not text',
        '<title>T</title><style>p{}</style><script>a="<p>"</script><body>x</body>y',
        ['xy'],
      ],
      [
        'a gap made by style is a space',
        '(a)<font style="padding-left:20pt">Fees</font><i style="display:inline-block;width:1in"></i>due',
        ['(a) Fees due'],
      ],
      [
        'a floated number joins the text beside it',
        '<p style="float:left">IV.</p><p>Fees</p><div style="display:flex"><p>(a)<p>Tax<p>7</div>Next',
        ['IV. Fees', '(a) Tax', '7', 'Next'],
      ],
      ['raised digits stay apart', '$100<sup>1</sup> on the 1<sup>st</sup>', ['$100¹ on the 1st']],
      [
        'symbol fonts are translated',
        '<font face=Symbol>&#179;</font><b style="font:10pt \'Symbol\'">&#177;</b><i style="font-family:Segoe UI Symbol">a</i>',
        ['≥±a'],
      ],
      ['a symbol font left on spoils no words', '<font face=Wingdings>Payment terms', ['Payment terms']],
      ['a clause in a heading tag is no heading', `<h2>Delivery</h2><h3>${CLAUSE}</h3>`, ['heading: Delivery', CLAUSE]],
      ['misnested tags keep a paragraph whole', '<b><p>one</b> two</p>', ['one two']],
      [
        'a form shows its values',
        '<input type=checkbox checked>Pay<select><option>weekly<option selected>yearly</select>',
        ['☒ Pay yearly'],
      ],
      ['a page that waits for a script is read', '<style>body{display:none}</style><body>Terms', ['Terms']],
    ],
  ],
  [
    'lists',
    [
      [
        'type, start and value',
        '<ol start=3><li>a<ol type=i><li><b>b<li value=9><p>c</ol><li>d</ol><ul><li>e<li></ul>',
        ['3. a', 'i. b', 'ix. c', '4. d', '• e'],
      ],
      [
        'reversed, past z, and empty',
        '<ol reversed><li>a<li></ol><ol type=A start=28><li>c</ol>',
        ['2. a', '1.', 'AB. c'],
      ],
      [
        'types from a stylesheet',
        '<style>ol ol{list-style-type:lower-alpha} .own>li{list-style:none}</style><ol><li>a<ol><li>b</ol></ol><ol class=own><li>(1) c</ol>',
        ['1. a', 'a. b', '(1) c'],
      ],
      [
        'CSS counters',
        `<style>ol{counter-reset:n} li{display:block} li::before{content:counters(n, ".") " ";counter-increment:n}</style>
      <ol><li>a<ol><li>b<li>c</ol><li>d<ol><li>e</ol></ol>`,
        ['1 a', '1.1 b', '1.2 c', '2 d', '2.1 e'],
      ],
      [
        'counters on headings',
        `<style>body{counter-reset:s} p:before{counter-increment:s;content:"(" counter(s, lower-roman) ")"}</style><body><p>a<p>b`,
        ['(i) a', '(ii) b'],
      ],
    ],
  ],
  [
    'tables',
    [
      [
        'a number cell joins its text',
        `<table><tr><td>&nbsp;<td><font>7.2<td>(a)<td><p>${CLAUSE}<p>More.<tr><td>&#9679;<td>Bolts</table>`,
        [`7.2 (a) ${CLAUSE}`, 'More.', '● Bolts'],
      ],
      [
        'rows of data lose their spacers',
        '<table><caption>Fees</caption><tr><th>Year<th><th colspan=2>Fee<tr><td>1<td><td>$<td>(5<td>)<tr><td>2<td><td>7<td>%</table>',
        ['Fees', 'row: Year\tFee', 'row: 1\t$(5)', 'row: 2\t7%'],
      ],
      [
        'a table around the page changes nothing',
        `<table><tr><td><h1>Terms</h1><p>${CLAUSE}<table><tr><td>A<td>B</table></table>`,
        ['heading: Terms', CLAUSE, 'row: A\tB'],
      ],
      [
        'a table made by style is a table',
        '<div style="display:table"><div style="display:table-row"><p style="display:table-cell">(b)<p style="display:table-cell">Fees</div></div>',
        ['(b) Fees'],
      ],
      ['cells outside a table are not glued', '<td>one</td><td>two</td>', ['one', 'two']],
    ],
  ],
])('%s', (_, cases) => test.each(cases)('%s', (_, html, paragraphs) => expect(read(html)).toEqual(paragraphs)));

describe('pages', () => {
  test('begin at marked breaks, with their numbers and back-links as furniture', () => {
    const link = '<h5><a href="#toc">Table of Contents</a></h5>';
    const reading = readPage(
      `<p>Table of Contents<p>One<p>- 1 -</p>${BREAK}<p style="page-break-before:always">${link}Two<p>A-2${BREAK}`,
    );
    expect(paragraphsOf(reading)).toEqual([
      'Table of Contents',
      'One',
      'furniture: - 1 -',
      'furniture: Table of Contents',
      'Two',
      'furniture: A-2',
    ]);
    expect(reading.layout?.pageStarts).toEqual([0, reading.text.lastIndexOf('Table')]);
  });

  test('have running footers, but headings and signatures are not those', () => {
    const page = (n: number): string => `<p>Exhibit A-${n}<p>Title: Director<p>Acme Lease, Page ${n}`;
    expect(read([1, 2, 3].map(page).join(BREAK)).slice(-3)).toEqual([
      'Exhibit A-3',
      'Title: Director',
      'furniture: Acme Lease, Page 3',
    ]);
  });

  test('keep the title that their running header repeats', () => {
    const pages = ['One', 'Two', 'Three'].map((text) => `<p>Acme Lease<p>${text}`);
    expect(read(pages.join(BREAK)).slice(0, 3)).toEqual(['Acme Lease', 'One', 'furniture: Acme Lease']);
  });

  test('are not given where none is marked', () => {
    expect(readPage('<p>One<hr><p>2').layout).toEqual({ pageStarts: [], blocks: [] });
  });
});

describe("EDGAR's wrapper", () => {
  const filed = (text: string): string =>
    `<DOCUMENT>\n<TYPE>EX-10.1\n<FILENAME>a.htm\n<TEXT>\n${text}\n</TEXT>\n</DOCUMENT>`;

  test('is furniture', () => {
    expect(read(filed('<html><body><p>Lease</body></html>'))).toEqual(['furniture: EX-10.1 a.htm', 'Lease']);
  });

  test('may hold plain text with pages, and encoded files', () => {
    const reading = readPage(
      filed('<PAGE>\nPay if a <b\nor more.\n\n   1\n<PAGE>\n<TABLE>\n<S>Fee  <C>5\n</TABLE>') +
        filed('begin 644 a.jpg\nM_]C'),
    );
    expect(paragraphsOf(reading).slice(1, 4)).toEqual(['Pay if a <b\nor more.', 'furniture: 1', 'Fee  5']);
    expect(reading.layout?.pageStarts).toEqual([0, reading.text.indexOf('Fee')]);
    expect(reading.warnings).toEqual([WARNINGS.embedded]);
    expect(reading.text).not.toContain('644');
  });
});

test.each([
  ['hidden', 'Seen<p style="display: none">Unseen'],
  ['struck', '<s>Seen</s>'],
  ['embedded', 'Seen<iframe src="terms.html"></iframe>'],
  ['pictures', 'Seen<img src="page1.jpg">'],
] as const)('it warns of %s', (kind, html) => {
  expect(readPage(`${html}<img src="logo.png">`)).toMatchObject({ text: 'Seen', warnings: [WARNINGS[kind]] });
});

test.each(['<div>', '<font>', '<table><tr><td>', '<blockquote><b>'])('%s may nest to any depth', (open) => {
  const words = Array.from({ length: 20_000 }, (_, i) => `w${i}`);
  expect(readPage(words.map((word) => `${open}${word} `).join('')).text.split(/\s+/)).toEqual(words);
});

test('whatever the tags, each word is read once and pages run forwards', () => {
  const names = fc.constantFrom(...'p div b font table tr td li ol h1 pre br a center body page'.split(' '));
  const tag = fc.tuple(fc.constantFrom('', '/'), names).map(([slash, name]) => `<${slash}${name}>`);
  fc.assert(
    fc.property(fc.array(fc.array(tag, { maxLength: 4 }), { maxLength: 40, size: 'max' }), (gaps) => {
      const { text, layout } = readPage(gaps.map((tags, i) => `${tags.join('')} word${i} `).join(''));
      expect([...(text.match(/word\d+/g) ?? [])].sort()).toEqual(gaps.map((_, i) => `word${i}`).sort());
      expect(layout?.pageStarts).toEqual(layout?.pageStarts.toSorted((a, b) => a - b));
    }),
    { seed: 1, numRuns: 300 },
  );
});
