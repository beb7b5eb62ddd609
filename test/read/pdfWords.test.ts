import { degrees, PDFName, PDFString, rgb } from '@cantoo/pdf-lib';
import { Hyphens } from '../../ingest/read/pdf/Hyphens';
import { paragraphs, read, type Drawing } from '../support/pdf';

const SENTENCE = 'The Buyer shall pay within thirty days.';

// In the text, \001 stands for the first glyph named, \002 for the second.
const withGlyphs =
  (names: string[], text: string): Drawing =>
  ({ page }, { context }) => {
    const Encoding = { Differences: [1, ...names] };
    page.node.setFontDictionary(
      PDFName.of('L'),
      context.register(context.obj({ Type: 'Font', Subtype: 'Type1', BaseFont: 'Times-Roman', Encoding })),
    );
    page.node.addContentStream(context.register(context.stream(`BT /L 11 Tf 72 700 Td (${text}) Tj ET`)));
  };

describe('words', () => {
  test('are whole and apart when each letter is placed alone and no space is drawn', async () => {
    const found = await paragraphs((sheet) =>
      [...SENTENCE].forEach(
        (letter, i) => letter === ' ' || sheet.write(letter, 72 + sheet.width(SENTENCE.slice(0, i)), 100),
      ),
    );
    expect(found).toEqual([SENTENCE]);
  });

  test('are whole when their letters are spaced out', async () => {
    const found = await paragraphs((sheet) => sheet.write('SUPPLY AGREEMENT', 72, 100, { characterSpacing: 2 }));
    expect(found).toEqual(['SUPPLY AGREEMENT']);
  });

  test('are given once where bold is faked by drawing twice', async () => {
    const found = await paragraphs((sheet) => {
      sheet.write('It is so agreed', 72, 100).write('It is so agreed', 72.4, 100.2);
      for (const x of [72, 72.4]) sheet.write('one\ntwo\nthree\nfour\nfive\nsix\nseven', x, 130);
    });
    expect(found.join(' ')).toBe('It is so agreed one two three four five six seven');
  });

  test('have their ligatures spelt out', async () => {
    const found = await paragraphs(withGlyphs(['fi', 'fl'], 'con\\001dential con\\002ict'));
    expect(found).toEqual(['confidential conflict']);
  });

  test('have a semicolon where the font names it a Greek question mark', async () => {
    const found = await paragraphs(withGlyphs(['uni037E'], 'pay the fees\\001 and'));
    expect(found).toEqual(['pay the fees; and']);
  });

  test("keep a footnote's mark apart from a number", async () => {
    const found = await paragraphs((sheet) =>
      sheet.write('See Section 5', 72, 100).write('1', 72 + sheet.width('See Section 5'), 96, { size: 7 }),
    );
    expect(found).toEqual(['See Section 5¹']);
  });

  test.each([0, 90, 180, 270])('are read when written at %d degrees, however the page is turned', async (angle) => {
    const [down, across] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
    const turned =
      (turn: number): Drawing =>
      (sheet) => {
        sheet.page.setRotation(degrees(turn));
        sheet.write(SENTENCE, 300, 400, { rotate: degrees(angle) });
        sheet.write('Time is of the essence.', 300 + 30 * across, 400 + 30 * down, { rotate: degrees(angle) });
      };
    for (const turn of [angle, 0])
      expect(await paragraphs(turned(turn))).toEqual([SENTENCE, 'Time is of the essence.']);
  });

  test('that are struck through are left out with a warning, unlike those underlined or crossed by a border', async () => {
    const { paragraphs: found, warnings } = await read((sheet) => {
      const rule = (from: number, to: number, y: number) =>
        sheet.page.drawLine({
          start: { x: from, y: 792 - y },
          end: { x: to, y: 792 - y },
          thickness: 0.5,
          color: rgb(1, 0, 0),
        });
      const after = (text: string) => 72 + sheet.width(text);
      sheet.write('It is due in 3045 days.', 72, 100).write('The price is fixed.', 72, 130);
      rule(after('It is due in '), after('It is due in 30'), 97);
      rule(after('It is due in 30'), after('It is due in 3045'), 101.5);
      rule(60, 500, 127);
    });
    expect(found).toEqual(['It is due in 45 days.', 'The price is fixed.']);
    expect(warnings).toEqual(['Page 1 had text that is struck through, which was left out.']);
  });
});

describe('a hyphen at the end of a line', () => {
  test.each([
    ['an indem-', 'nity', 'the indemnity', 'an indemnity'],
    ['the termi-', 'nation', 'it terminates', 'the termination'],
    ['INDEM-', 'NITY', 'the indemnity', 'INDEMNITY'],
    ['a sub-', 'contract', 'the sub-contract or subcontract', 'a sub-contract'],
    ['a royalty-', 'free licence', '', 'a royalty-free licence'],
    ['a non-', 'exclusive right', '', 'a non-exclusive right'],
    ['the Call-', 'Off', '', 'the Call-Off'],
    ['Form 10-', 'K', '', 'Form 10-K'],
    ['all pre-', 'and post-closing', '', 'all pre- and post-closing'],
    ['as follows -', 'first', '', 'as follows - first'],
    ['ware\u00ad', 'house', '', 'warehouse'],
  ])('joins %j and %j, given %j', (first, second, elsewhere, joined) => {
    expect(new Hyphens([[first, second], [elsewhere]]).join([first, second])).toBe(joined);
  });

  test('is dropped from an unknown word if the document breaks its other words', () => {
    const lines = ['the deliv-', 'ery to the ware-', 'house is a delivery'];
    expect(new Hyphens([lines]).join(lines)).toBe('the delivery to the warehouse is a delivery');
  });
});

describe('what is typed onto a page', () => {
  test('is read in its place when it fills a form', async () => {
    const found = await paragraphs((sheet, document) => {
      const form = document.getForm();
      sheet
        .write('This is made with', 72, 100)
        .write('as the buyer.', 260, 100)
        .write('Renews each year', 90, 130)
        .write('Governing law:', 72, 160);
      const buyer = form.createTextField('buyer');
      buyer.setText('Fern Foods Inc.');
      buyer.addToPage(sheet.page, { x: 156, y: 688, width: 100, height: 14 });
      const renews = form.createCheckBox('renews');
      renews.addToPage(sheet.page, { x: 72, y: 660, width: 10, height: 10 });
      renews.check();
      const law = form.createDropdown('law');
      law.acroField.setOptions([{ value: PDFString.of('TX'), display: PDFString.of('Texas') }]);
      law.acroField.dict.set(PDFName.of('V'), PDFString.of('TX'));
      law.addToPage(sheet.page, { x: 146, y: 628, width: 100, height: 14 });
    });
    expect(found).toEqual([
      'This is made with Fern Foods Inc. as the buyer.',
      '☒ Renews each year',
      'Governing law: Texas',
    ]);
  });

  test('is read when it is a text box, and named in a warning when it is a comment', async () => {
    const { paragraphs: found, warnings } = await read((sheet, { context }) => {
      sheet.write(SENTENCE, 72, 100).write('The term is a year.', 72, 200);
      for (const [Subtype, text] of [
        ['FreeText', 'Interest runs at four per cent.'],
        ['Text', 'Is this too long?'],
      ] as const)
        sheet.page.node.addAnnot(
          context.register(
            context.obj({ Type: 'Annot', Subtype, Rect: [72, 630, 300, 650], Contents: PDFString.of(text) }),
          ),
        );
    });
    expect(found).toEqual([SENTENCE, 'Interest runs at four per cent.', 'The term is a year.']);
    expect(warnings).toEqual(['Page 1 had comments, which were left out.']);
  });
});
