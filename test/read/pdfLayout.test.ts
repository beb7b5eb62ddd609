import { degrees } from '@cantoo/pdf-lib';
import fc from 'fast-check';
import { LEADING, paragraphs, read, type Drawing, type Sheet } from '../support/pdf';

const CLAUSES = [
  '1. The Supplier shall deliver the goods to the place that the order names, and shall bear every risk of loss until they have been unloaded and counted there.',
  '2. The Buyer shall pay each correct invoice within thirty days of the day on which it arrives, without any deduction other than one that the law requires.',
  '3. Either party may end this agreement by written notice if the other commits a serious breach and does not put it right within a month of being asked.',
  '4. Neither party is liable for a delay that is caused by flood, fire or war, so long as it tells the other at once and does all it can to limit the harm.',
];

describe('paragraphs', () => {
  test('end at a short line or an indent where no space parts them', async () => {
    const texts = CLAUSES.map((clause) => clause.slice(3));
    const found = await paragraphs((sheet) => {
      const lines = texts.flatMap((text) => sheet.wrap(`MM ${text}`, 300));
      lines.forEach((line, i) =>
        sheet.write(line.replace('MM ', ''), line.startsWith('MM') ? 94 : 72, 100 + i * LEADING),
      );
    });
    expect(found).toEqual(texts);
  });

  test('survive double spacing', async () => {
    const found = await paragraphs((sheet) =>
      CLAUSES.flatMap((text) => sheet.wrap(text, 400)).forEach((line, i) => sheet.write(line, 72, 100 + i * 26)),
    );
    expect(found).toEqual(CLAUSES);
  });

  test('keep their hanging numbers, though the numbers are drawn last or touch the text', async () => {
    const found = await paragraphs((sheet) => {
      CLAUSES.forEach((text, i) => sheet.write(sheet.wrap(text.slice(3), 380).join('\n'), 110, 100 + i * 60));
      CLAUSES.forEach((text, i) => sheet.write(text.slice(0, 2), 72, 100 + i * 60));
      sheet.write('4.1.2', 72, 340).write('Time is of the essence.', 72 + sheet.width('4.1.2'), 340);
    });
    expect(found).toEqual([...CLAUSES, '4.1.2 Time is of the essence.']);
  });

  test('run on through a reference or an inline item that happens to open a line', async () => {
    const lines = [
      '5. The Buyer may reject any goods that do not meet the standard set out in Section',
      '2.1 The Supplier then has the choice to (a) repair them at its own cost and its own risk;',
      '(b) replace them; or (c) refund the price.',
    ];
    expect(await paragraphs((sheet) => sheet.write(lines.join('\n'), 72, 100))).toEqual([lines.join(' ')]);
  });

  test('are whole in a typed filing that underlines with hyphens and justifies with spaces', async () => {
    const typed = `     3.5   Visits.  Neither  party  shall take any step
           ------
which  will   falsely  raise the count of visits to its
pages.  For   example,  staff must not reload the pages
of the other party.`;
    expect(await paragraphs((sheet) => sheet.write(typed, 72, 100, { font: sheet.fonts.typed }))).toEqual([
      '3.5 Visits. Neither party shall take any step which will falsely raise the count of visits to its pages. For example, staff must not reload the pages of the other party.',
    ]);
  });

  test('are headings only when large or wholly bold, and notes when small, marked and last', async () => {
    const found = await paragraphs((sheet) => {
      sheet.write('Supply Agreement', 220, 90, { size: 18 }).write('Delivery', 72, 130, { font: sheet.fonts.bold });
      sheet.write(sheet.wrap(CLAUSES[0]!, 460).join('\n'), 72, 150).write('PAYMENT', 72, 200);
      sheet.write('Price.', 72, 230, { font: sheet.fonts.bold }).write('It is fixed', 104, 230);
      sheet.write('1 As the order states.', 72, 700, { size: 8 });
    });
    expect(found).toEqual([
      'heading: Supply Agreement',
      'heading: Delivery',
      CLAUSES[0],
      'PAYMENT',
      'Price. It is fixed',
      'note: 1 As the order states.',
    ]);
  });
});

describe('columns', () => {
  test.each(['down each column', 'across the page'])('are read in order when drawn %s', async (order) => {
    const found = await paragraphs((sheet) => {
      sheet.write('These terms apply to every order that the Buyer places with the Supplier this year.', 120, 90);
      const lines = CLAUSES.flatMap((text) => sheet.wrap(text, 220));
      const placed = lines.map((line, i) => ({ line, x: i < 10 ? 72 : 315, y: 130 + (i % 10) * LEADING }));
      if (order === 'across the page') placed.sort((a, b) => a.y - b.y);
      for (const { line, x, y } of placed) sheet.write(line, x, y);
      sheet.write('The parties have signed these terms on the day that is written at the top of the order.', 120, 300);
    });
    expect(found.slice(1, -1)).toEqual(CLAUSES);
    expect(found).toHaveLength(6);
  });

  test('give signature blocks one after the other', async () => {
    const blocks = [
      ['HOLT MILLS LIMITED', 'By: ________', 'Name: ________', 'Title: Director'],
      ['FERN FOODS INC.', 'By: ________', 'Name: ________', 'Title: President'],
    ];
    const found = await paragraphs((sheet) => {
      sheet.write(sheet.wrap(CLAUSES[0]!, 460).join('\n'), 72, 100);
      for (let i = 0; i < 4; i++) blocks.forEach((block, j) => sheet.write(block[i]!, 72 + j * 250, 160 + i * LEADING));
    });
    expect(found).toEqual([CLAUSES[0], ...blocks.flat()]);
  });

  test('keep every word, in order, whatever their number, width and spacing', async () => {
    const word = fc.constantFrom('the', 'goods', 'shall', 'be', 'delivered', 'promptly', 'Buyer', 'and', 'invoice');
    const clause = fc
      .array(word, { minLength: 25, maxLength: 45, size: 'max' })
      .map((words) => `The ${words.join(' ')} today.`);
    const settings = [
      fc.array(clause, { minLength: 4, maxLength: 6 }),
      fc.integer({ min: 1, max: 3 }),
      fc.integer({ min: 14, max: 40 }),
      fc.integer({ min: 12, max: 20 }),
    ] as const;
    await fc.assert(
      fc.asyncProperty(...settings, async (clauses, columns, gutter, leading) => {
        const numbered = clauses.map((text, i) => `${i + 1}. ${text}`);
        const found = await paragraphs((sheet) => {
          const width = (480 + gutter) / columns;
          const lines = numbered.flatMap((text) => sheet.wrap(text, width - gutter));
          const depth = Math.ceil(lines.length / columns);
          lines.forEach((line, i) =>
            sheet.write(line, 66 + Math.floor(i / depth) * width, 100 + (i % depth) * leading),
          );
        });
        expect(found).toEqual(numbered);
      }),
      { seed: 4, numRuns: 60, endOnFailure: true },
    );
  });
});

describe('tables', () => {
  const table =
    (rows: string[][], lefts: number[], width: number): Drawing =>
    (sheet) =>
      rows.forEach((row, i) =>
        row.forEach((cell, j) => sheet.write(sheet.wrap(cell, width).join('\n'), lefts[j]!, 100 + i * 70)),
      );

  test.each([
    [
      'short cells',
      [
        ['Item', 'Count', 'Price'],
        ['Flour', '40', '$12.00'],
        ['Salt', '5', '$3.50'],
      ],
      [72, 250, 400],
    ],
    [
      'a term beside its meaning',
      [
        ['"Goods"', CLAUSES[0]!.slice(3)],
        ['"Price"', CLAUSES[1]!.slice(3)],
      ],
      [72, 200],
    ],
    ['prose in both cells', [CLAUSES.slice(0, 2), CLAUSES.slice(2)], [72, 315]],
  ])('are read by the row, with %s', async (_, rows, lefts) => {
    expect(await paragraphs(table(rows, lefts, 220))).toEqual(rows.map((row) => `row: ${row.join('\t')}`));
  });
});

describe('furniture', () => {
  const framed =
    (number: number, body: string): Drawing =>
    (sheet) =>
      sheet.write('Holt supply terms', 72, 40).write(body, 72, 100).write(`Page ${number} of 3`, 280, 760);

  test('lies between the halves of a paragraph, whose broken word is mended', async () => {
    const {
      paragraphs: found,
      text,
      layout,
    } = await read(
      framed(1, 'An indemnity survives. The Supplier gives the Buyer an indem-'),
      framed(2, 'nity against every claim.'),
      framed(3, 'Nothing else is promised.'),
    );
    expect(found.slice(0, 5)).toEqual([
      'furniture: Holt supply terms',
      'An indemnity survives. The Supplier gives the Buyer an indemnity',
      'furniture: Page 1 of 3',
      'furniture: Holt supply terms',
      'against every claim.',
    ]);
    expect(layout!.pageStarts).toEqual([...text.matchAll(/Holt/g)].map(({ index }) => index));
  });

  test('is never body text that repeats, or a heading that counts up', async () => {
    const found = await paragraphs(
      ...[1, 2, 3, 4].map(
        (number): Drawing =>
          (sheet) =>
            sheet
              .write(`Schedule ${number}`, 72, 60)
              .write('The Supplier shall deliver on time.', 72, 90)
              .write('The price is fixed.', 72, 700),
      ),
    );
    expect(found).toHaveLength(12);
    expect(found.filter((text) => text.startsWith('furniture'))).toEqual([]);
  });

  test('is not the title that it repeats', async () => {
    const title: Drawing = (sheet) => sheet.write('Holt supply terms', 200, 120, { size: 20 });
    const found = await paragraphs(title, ...[1, 2, 3].map((number) => framed(number, CLAUSES[number]!.slice(0, 80))));
    expect(found.slice(0, 2)).toEqual(['heading: Holt supply terms', 'furniture: Holt supply terms']);
  });

  test('includes a slanted watermark and the numbers of older pages', async () => {
    const found = await paragraphs((sheet: Sheet) => {
      sheet.write('The goods are flour.', 72, 100).write('-1-', 300, 130).write('The price is fixed.', 72, 160);
      sheet.write('-2-', 300, 190).write('The term is a year.', 72, 220);
      sheet.write('DRAFT COPY', 100, 300, { size: 50, rotate: degrees(45) });
    });
    expect(found.filter((text) => text.startsWith('furniture'))).toEqual([
      'furniture: -1-',
      'furniture: -2-',
      'furniture: DRAFT COPY',
    ]);
  });
});
