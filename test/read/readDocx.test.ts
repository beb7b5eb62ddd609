import fc from 'fast-check';
import { escape } from 'lodash';
import { MOST_UNPACKED_BYTES } from '../../ingest/read/docx/Package';
import { readDocx } from '../../ingest/read/docx/readDocx';
import { WARNINGS } from '../../ingest/read/markup/warnings';
import { Unreadable } from '../../ingest/read/Unreadable';
import { paragraphsOf } from '../support/paragraphsOf';
import {
  definition,
  field,
  fieldCode,
  fieldMark,
  inList,
  instance,
  level,
  p,
  relationships,
  run,
  set,
  style,
  table,
  wordFile,
  zipOf,
} from '../support/wordFile';

const CLAUSE = 'The Supplier shall deliver the goods to the site within ten days of each order.';
const picture = (inches: number): string =>
  `<w:r><w:drawing><wp:inline><wp:extent cx="${inches * 914400}" cy="${inches * 914400}"/>
  <a:graphic><a:graphicData><pic:pic/></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>`;

async function read(
  body: string,
  parts?: Record<string, string>,
): Promise<{ paragraphs: string[]; warnings: string[] }> {
  const reading = await readDocx(await wordFile(body, parts));
  return { paragraphs: paragraphsOf(reading), warnings: reading.warnings };
}

const clean = (...paragraphs: string[]): object => ({ paragraphs, warnings: [] });

describe('text', () => {
  test('any text survives being split into runs and wrapped', async () => {
    const wrapper = fc.constantFrom('hyperlink', 'smartTag', 'customXml', 'sdtContent', 'dir');
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(fc.string(), wrapper)), async (pieces) => {
        const runs = pieces.map(([text, name]) => `<w:${name}>${run(escape(text))}</w:${name}>`).join('');
        const { text } = await readDocx(await wordFile(p(run('A') + runs + run('Z'))));
        expect(text).toBe(`A${pieces.map(([words]) => words).join('')}Z`);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test('tabs, breaks, hyphens and symbols are what Word shows', async () => {
    const marks =
      '<w:t>non</w:t><w:noBreakHyphen/><w:t>com</w:t><w:softHyphen/><w:t>pete</w:t><w:tab/><w:t>a</w:t><w:br/>';
    const symbols = '<w:r><w:sym w:font="Symbol" w:char="F0B3"/></w:r>' + run('\uf0b1', '<w:rFonts w:ascii="Symbol"/>');
    const stops = '<w:tabs><w:tab w:val="left" w:pos="720"/></w:tabs>';
    expect(await read(p(`<w:r>${marks}</w:r>${symbols}`, stops))).toEqual(clean('non-compete\ta\n≥±'));
  });

  test('raised digits and equations keep their meaning', async () => {
    const term = (name: string, text: string): string => `<m:${name}><m:r><m:t>${text}</m:t></m:r></m:${name}>`;
    const formula = `<m:oMath><m:f>${term('num', 'A+B')}${term('den', '365')}</m:f></m:oMath>`;
    expect(await read(p(run('$100') + run('2', set('vertAlign', 'superscript'))) + p(formula))).toEqual(
      clean('$100²', '((A+B)/365)'),
    );
  });

  test('content controls are read around paragraphs, rows, cells and runs', async () => {
    const control = (content: string): string =>
      `<w:sdt><w:sdtPr>${set('alias', 'Party')}</w:sdtPr><w:sdtContent>${content}</w:sdtContent></w:sdt>`;
    const row = `<w:tr><w:tc>${p('Fee')}</w:tc>${control(`<w:tc>${p('$5')}</w:tc>`)}</w:tr>`;
    expect(await read(`${control(p(control(run('Acme'))))}<w:tbl>${control(row)}</w:tbl>`)).toEqual(
      clean('Acme', 'row: Fee\t$5'),
    );
  });

  test('a text box is read once, after its paragraph', async () => {
    const box = `<w:txbxContent>${p('Boxed')}</w:txbxContent>`;
    const shape = `<w:r><mc:AlternateContent><mc:Choice Requires="wps">${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r>`;
    expect(await read(p(run('Be') + shape + run('fore')))).toEqual(clean('Before', 'Boxed'));
  });

  test('only real headings are headings', async () => {
    const styles = style('Titre1', 'heading 1') + style('Mine', 'Mine', set('basedOn', 'Titre1'));
    const texts = ['Term and termination', 'Governing Law.', CLAUSE, 'Fees. The fees follow', 'the staff; and'];
    expect(await read(texts.map((text) => p(text, set('pStyle', 'Mine'))).join(''), { styles })).toEqual(
      clean('heading: Term and termination', 'heading: Governing Law.', ...texts.slice(2)),
    );
  });

  test('a style separator joins a run-in heading to its clause', async () => {
    const separator = '<w:rPr><w:vanish/><w:specVanish/></w:rPr>';
    expect(await read(p('Delivery', set('outlineLvl', 1) + separator) + p(`. ${CLAUSE}`))).toEqual(
      clean(`Delivery. ${CLAUSE}`),
    );
  });
});

describe('fields', () => {
  test('give their results and never their codes', async () => {
    const nested =
      fieldMark('begin') +
      fieldCode('IF ') +
      field('REF a', 'inner') +
      fieldMark('separate') +
      run('yes') +
      fieldMark('end');
    const simple = `<w:fldSimple w:instr="DATE">${run(' today')}</w:fldSimple>`;
    expect(await read(p(field('REF _Ref1 \\r', '7.2') + field('XE "entry"') + run(' ') + nested + simple))).toEqual(
      clean('7.2 yes today'),
    );
  });

  test('of a form show what is chosen', async () => {
    const form = (code: string, data: string): string =>
      fieldMark('begin', `<w:ffData>${data}</w:ffData>`) + fieldCode(code) + fieldMark('end');
    const choice = `<w:ddList>${set('result', 1)}${set('listEntry', 'monthly')}${set('listEntry', 'yearly')}</w:ddList>`;
    expect(
      await read(p(form('FORMCHECKBOX', '<w:checkBox><w:checked/></w:checkBox>') + form('FORMDROPDOWN', choice))),
    ).toEqual(clean('☒yearly'));
  });

  test('mark generated contents, and lose nothing when they never end', async () => {
    const contents =
      p(fieldMark('begin') + fieldCode('TOC \\o') + fieldMark('separate') + run('Term\t1')) + p('Fees\t2');
    const unclosed = p(fieldMark('begin') + fieldCode('REF a')) + p(field('REF b', 'Kept'));
    expect(await read(contents + p(CLAUSE) + unclosed)).toEqual(
      clean('contents: Term\t1', 'contents: Fees\t2', CLAUSE, 'Kept'),
    );
  });
});

describe('tables', () => {
  test('a row of data is one paragraph, with its empty cells in place', async () => {
    expect(
      await read(table(['No.', 'Item', 'Note', 'Price'], ['1', 'Bolts', '', '$5'], ['2', 'Nuts', CLAUSE, '$6'])),
    ).toEqual(clean('row: No.\tItem\tNote\tPrice', 'row: 1\tBolts\t\t$5', `row: 2\tNuts\t${CLAUSE}\t$6`));
  });

  test('a table that lays out clauses gives paragraphs', async () => {
    const numbering = definition(0, level(0, 'decimal', '%1.')) + instance(1, 0);
    const body = table(
      [p('', inList(1)), 'Delivery'],
      ['1.1', p(CLAUSE) + p('It may not be late.')],
      ['Risk', CLAUSE],
      ['“Site”', 'the yard;'],
      ['“Goods”', '(a) bolts;'],
    );
    expect(await read(body, { numbering })).toEqual(
      clean(
        '1. Delivery',
        `1.1 ${CLAUSE}`,
        'It may not be late.',
        'Risk',
        CLAUSE,
        '“Site” the yard;',
        '“Goods”',
        '(a) bolts;',
      ),
    );
  });

  test('a table inside a cell keeps its rows', async () => {
    expect(await read(table(['Fees', table(['Setup', '$5'], ['Support', '$6'])]))).toEqual(
      clean('Fees', 'row: Setup\t$5', 'row: Support\t$6'),
    );
  });
});

describe('notes, headers and footers', () => {
  test('notes are numbered as cited, and their marks stand apart', async () => {
    const cite = (kind: string, id: number): string => `<w:r><w:${kind}Reference w:id="${id}"/></w:r>`;
    const note = (kind: string, id: number, text: string): string =>
      `<w:${kind} w:id="${id}">${p(`<w:r><w:${kind}Ref/></w:r>${run(text)}`)}</w:${kind}>`;
    const body = p(
      run('Pay $100') + cite('footnote', 7) + run('or 5') + cite('endnote', 2) + cite('footnote', 3) + run('.'),
    );
    const footnotes = note('footnote', 3, 'Second.') + note('footnote', 7, ' First.') + note('footnote', 9, 'Uncited.');
    expect(await read(body, { footnotes, endnotes: note('endnote', 2, 'Last.') })).toEqual(
      clean('Pay $100 [1] or 5 [i] [2].', 'note: [1] First.', 'note: [2] Second.', 'note: [i] Last.'),
    );
  });

  test('headers and footers are furniture, once, and there are no pages', async () => {
    const section = (header: string): string =>
      `<w:sectPr><w:headerReference r:id="${header}"/><w:footerReference r:id="footer"/></w:sectPr>`;
    const parts = {
      header1: p('Draft') + p(picture(3)),
      header2: p('Draft') + p('Schedule'),
      footer: p('Confidential'),
    };
    const reading = await readDocx(await wordFile(p('One', section('header1')) + p('Two') + section('header2'), parts));
    expect(paragraphsOf(reading)).toEqual([
      'furniture: Draft',
      'One',
      'furniture: Confidential',
      'furniture: Schedule',
      'Two',
    ]);
    expect(reading).toMatchObject({ layout: { pageStarts: [] }, warnings: [] });
  });
});

describe('what is not read is reported', () => {
  test('tracked changes are accepted', async () => {
    const change = (name: string, text: string): string => `<w:${name}>${run(text)}</w:${name}>`;
    const edited = p(
      run('Pay in ') + change('del', 'ten') + change('ins', 'five') + change('moveFrom', ' Moved.'),
      '<w:rPr><w:del/></w:rPr>',
    );
    const row = `<w:tbl><w:tr><w:trPr><w:del/></w:trPr><w:tc>${p('Gone')}</w:tc></w:tr></w:tbl>`;
    expect(
      await read(
        edited + p(' days.') + row + p(change('moveTo', 'Moved.') + `<w:ins>${change('del', ' No.')}</w:ins>`),
      ),
    ).toEqual({
      paragraphs: ['Pay in five days.', 'Moved.'],
      warnings: [
        'It has tracked changes, and was read as if all were accepted: insertions and moves kept, deletions dropped.',
      ],
    });
  });

  test.each([
    ['comments', '<w:r><w:commentReference w:id="1"/></w:r>'],
    ['hidden', run('secret', '<w:vanish/>')],
    ['embedded', '<w:r><w:object><o:OLEObject r:id="sheet"/></w:object></w:r>'],
    ['pictures', picture(6)],
    ['pictures', '<w:r><w:pict><v:shape style="width:400pt;height:7in"><v:imagedata/></v:shape></w:pict></w:r>'],
  ] as const)('%s', async (kind, content) => {
    expect(await read(p(run('Seen', set('vanish', 0)) + content))).toEqual({
      paragraphs: ['Seen'],
      warnings: [WARNINGS[kind]],
    });
  });

  test('struck-through text is kept, and a signature is no scanned page', async () => {
    expect(await read(p(run('Seen', '<w:strike/>') + picture(1)))).toEqual({
      paragraphs: ['Seen'],
      warnings: [WARNINGS.struck],
    });
  });

  test('an inserted page or diagram is read, and an inserted RTF file is reported', async () => {
    const parts = {
      'aFChunk.html': '<ol><li>Inserted</ol>',
      'aFChunk.rtf': '{\\rtf1}',
      diagramData: '<a:p><a:r><a:t>Parent</a:t></a:r></a:p>',
    };
    const body = `<w:altChunk r:id="aFChunk.html"/><w:altChunk r:id="aFChunk.rtf"/>${p('<w:r><dgm:relIds r:dm="diagramData"/></w:r>')}`;
    expect(await read(body, parts)).toEqual({ paragraphs: ['1. Inserted', 'Parent'], warnings: [WARNINGS.embedded] });
  });
});

describe('the file', () => {
  test('may be strict OOXML in UTF-16, with its main part anywhere', async () => {
    const xml =
      '\ufeff<document xmlns="http://purl.oclc.org/ooxml/wordprocessingml/main"><body><p><r><t>Café</t></r></p></body></document>';
    const file = await zipOf({
      '_rels/.rels': relationships([['a', 'officeDocument', '/Text/Main2.xml']]),
      'Text/Main2.xml': Buffer.from(xml, 'utf16le'),
    });
    expect((await readDocx(file)).text).toBe('Café');
  });

  const compound = (name: string): Buffer =>
    Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(name, 'utf16le')]);
  const DAMAGED = 'It is a damaged Word file.';
  test.each<[string, () => Buffer | Promise<Buffer>, string]>([
    ['cut short', async () => (await wordFile(p('A'))).subarray(0, 200), DAMAGED],
    ['with broken XML', () => wordFile('<w:p>'), DAMAGED],
    ['nested without end', () => wordFile('<w:sdt>'.repeat(5000) + '</w:sdt>'.repeat(5000)), DAMAGED],
    [
      'with an entity of its own',
      () => zipOf({ 'word/document.xml': '<!DOCTYPE d [<!ENTITY a "b">]><d>&a;</d>' }),
      DAMAGED,
    ],
    ['with a password', () => compound('EncryptedPackage'), 'It is protected by a password.'],
    ['in the old format', () => compound('WordDocument'), 'It is in the old Word format (.doc).'],
    ['of another kind', () => zipOf({ 'word/document.xml': '<workbook/>' }), 'It is not a Word document.'],
    ['of pictures alone', () => wordFile(p(picture(8))), 'It has no text that can be read'],
  ])('%s is refused', async (_, file, cause) => {
    const reading = readDocx(await file());
    await expect(reading).rejects.toThrow(cause);
    await expect(reading).rejects.toBeInstanceOf(Unreadable);
  });

  test('is refused unread if it says that it unpacks past the limit, and as damaged if it unpacks past what it says', async () => {
    const file = await zipOf({ 'word/document.xml': `<document><body>${p('A'.repeat(999))}</body></document>` });
    const size = file.indexOf('PK\x01\x02') + 24;
    file.writeUInt32LE(MOST_UNPACKED_BYTES + 1, size);
    await expect(readDocx(file)).rejects.toThrow('Its text unpacks to more than 200 MB.');
    file.writeUInt32LE(10, size);
    await expect(readDocx(file)).rejects.toThrow(DAMAGED);
  });

  test('with any byte changed is read right or refused', async () => {
    const file = await wordFile(p(CLAUSE));
    await fc.assert(
      fc.asyncProperty(fc.nat(file.length - 1), fc.integer({ min: 1, max: 255 }), async (at, bits) => {
        const changed = Buffer.from(file);
        changed[at] ^= bits;
        const result = await readDocx(changed).catch((error: unknown) => error);
        if (!(result instanceof Unreadable)) expect(result).toMatchObject({ text: CLAUSE });
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

test('a file with end tags that close nothing is read whole, with a warning', async () => {
  const { text, warnings } = await readDocx(await wordFile(`${p(run('Before.'))}</w:pPr></w:p>${p(run('After.'))}`));
  expect([text, warnings]).toEqual(['Before.\n\nAfter.', [expect.stringMatching(/^It is damaged/)]]);
});
