import fc from 'fast-check';
import { readUntagged } from '../support/readUntagged';
import { laidOut } from '../../ingest/read/Reading';
import { oneLine } from '../../ingest/text/Range';
import { SUPPLY_AGREEMENT, supplyAgreement } from '../support/supplyAgreement';

const linesOf = (text: string, layout?: any) =>
  readUntagged(text, layout).lines.map((line) => [line.class, oneLine(text.slice(line.start, line.end))]);
const scored = (text: string, layout?: any) =>
  readUntagged(text, layout).sentences.flatMap(({ masked }) => masked ?? []);
const outlineOf = (text: string) => readUntagged(text).clauses.map(({ citation, heading }) => [citation, heading]);

test('each line has its class', () => expect(linesOf(supplyAgreement())).toEqual(SUPPLY_AGREEMENT));

test('the details of an address each have theirs', () => {
  const notice = [
    ['CLAUSE_TEXT', '1. Notices. Each notice shall be in writing and shall be sent as follows:'],
    ['ADDRESS', 'If to the Supplier:'],
    ['ADDRESS', '14 Mill Lane, Suite 2'],
    ['CONTACT', 'Attention: Company Secretary'],
    ['PHONE', 'Telephone: 555 010 0199'],
    ['FAX', 'Fax: 555 010 0198'],
    ['EMAIL', 'Email: notices@example.com'],
    ['WEB', 'www.example.com'],
    ['COMPANY_NUMBER', 'ABN 11 222 333 444'],
    ['CLAUSE_TEXT', '2. Law. This Agreement shall be governed by the laws of Ohio.'],
  ];
  expect(linesOf(notice.map(([, text]) => text).join('\n\n'))).toEqual(notice);
});

test('wrapping at any width, with any line ending, gives the same lines', () => {
  fc.assert(
    fc.property(fc.integer({ min: 60, max: 120 }), fc.constantFrom('\n', '\r\n', '\r'), (width, newline) => {
      const wrap = (text: string) => text.replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), `$1${newline}`);
      expect(linesOf(SUPPLY_AGREEMENT.map(([, text]) => wrap(text)).join(newline))).toEqual(SUPPLY_AGREEMENT);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test.each([
  ['no empty lines', '\n'],
  ['no line breaks at all', ' '],
])('a text with %s has the same clauses and scored sentences', (_name, separator) => {
  const body = (text: string) => text.slice(0, text.indexOf('By: /s/'));
  expect(outlineOf(body(supplyAgreement(separator)))).toEqual(outlineOf(body(supplyAgreement())));
  expect(scored(body(supplyAgreement(separator)))).toEqual(scored(body(supplyAgreement())));
});

describe('page furniture', () => {
  const [before, after] = supplyAgreement().split(' after an order');

  test.each([
    ['a page number', '\n\n2\n\n\n'],
    ['a dashed number and markup', '\n\n- 2 -\n<PAGE>\n\n'],
    ['a count of pages', '\nPage 2 of 3\n\f'],
    ["a filing's source", '\n\nSource: ORREL KITES LTD, 10-K, 3/4/2021\n\n\n'],
    ['an underline', '\n-----------\n'],
  ])('%s within a sentence is NOISE, and reaches no model', (_name, furniture) => {
    const text = `${before}${furniture}after an order${after}`;
    expect(scored(text)).toEqual(scored(supplyAgreement()));
    const noise = linesOf(text).flatMap(([name, words]) => (name === 'NOISE' ? words : []));
    expect(noise.join(' ')).toBe(oneLine(furniture));
  });

  test('that the reader saw, and a footnote, are set aside whatever they say', () => {
    const { text, layout } = laidOut([
      { text: '1. Delivery. The Supplier shall deliver the kites to the', page: 1 },
      { text: '1 The Buyer must check this with its insurer.', role: 'note', page: 1 },
      { text: 'This draft shall not bind anyone', role: 'furniture', page: 1 },
      { text: 'warehouse that the Buyer names.', page: 2 },
    ]);
    expect(linesOf(text, layout).map(([name]) => name)).toEqual(['CLAUSE_TEXT', 'NOTE', 'NOISE', 'CLAUSE_TEXT']);
    expect(scored(text, layout)).toEqual([
      'The Supplier shall deliver the kites to the warehouse that the Buyer names.',
    ]);
  });

  const page = (n: number) =>
    `${n}. Duty ${'ABCDEF'[n]}. ${`The Supplier shall keep record ${'uvwxyz'[n]} of every kite that it makes. `.repeat(25)}The Buyer shall ${'abcdef'[n]}-check them`;

  test('is known by recurring on each page', () => {
    const text = [1, 2, 3, 4]
      .map((n) => `${page(n)}\n\nOrrel Kites Confidential\n${n}\n\n\nwithin a week.`)
      .join('\n\n');
    expect(scored(text).filter((each) => each.includes('-check'))).toEqual(
      [...'bcde'].map((letter) => `The Buyer shall ${letter}-check them within a week.`),
    );
  });

  test("is found at the start of each page's text, where line breaks were lost", () => {
    const header = 'Certain portions have been omitted from this exhibit as confidential.';
    const text = [0, 1, 2, 3, 4].map((n) => `${header} ${page(n)}.`).join('\f');
    expect(scored(text).slice(1).join()).not.toContain('omitted');
  });

  test('is not a number in a table, or one over its heading', () => {
    const text =
      '1\n\nNOTICE\n\n1.1 The Buyer shall give these days of notice:\n\nKites\n\n30\n\nReels\n\n31\n\n1.2 The Supplier shall reply.';
    expect(linesOf(text).map(([name]) => name)).not.toContain('NOISE');
    expect(outlineOf(text)[0]).toEqual(['1', 'NOTICE']);
  });
});

test('a clause is not lost to the legend or the preamble before it', () => {
  const duty = 'The Supplier shall keep a record of every kite that it makes.';
  const legend = '*** Omitted under a request for confidential treatment.';
  expect(scored(`1. Price. The Buyer shall pay the price.\n\n${legend}\n\nPage 2\n\n(a) ${duty}`)).toContain(duty);
  expect(scored(`${SUPPLY_AGREEMENT[2][1]} ${`${duty} `.repeat(20)}`)).toHaveLength(20);
});

test('in any text, lines hold every character once, and each range lies in what it belongs to', () => {
  const piece = fc.constantFrom(
    ...SUPPLY_AGREEMENT.map(([, text]) => text),
    ...[
      '1.',
      '1.1',
      '(a)',
      '(i)',
      '(ii)',
      'Pay Terms',
      '## Leave',
      '2',
      '- 3 -',
      '---',
      '[Note: check]',
      '"',
      '😀',
      'and',
    ],
  );
  const text = fc
    .array(fc.tuple(piece, fc.constantFrom(' ', '\n', '\n\n', '\r\n', '\f', '\t')), { maxLength: 30, size: 'max' })
    .map((parts) => parts.flat().join(''));
  fc.assert(
    fc.property(text, (contract) => {
      const { lines, sentences, clauses, parts, definitions, references } = readUntagged(contract);
      const bare = (words: string) => words.replace(/\s/g, '');
      expect(bare(lines.map(({ start, end }) => contract.slice(start, end)).join(''))).toBe(bare(contract));
      const holds = (whole: any, part: any) =>
        whole.start <= part.start && part.start < part.end && part.end <= whole.end;
      expect([
        ...sentences.filter((each) => each.masked && !holds(clauses[each.clause!], each)),
        ...sentences.filter((each, i) => each.start < (sentences[i - 1]?.end ?? 0)),
        ...clauses.filter((each) => each.parent !== null && !holds(clauses[each.parent], each)),
        ...clauses.filter((each) => !parts.some((part) => holds(part, each))),
        ...references.filter((each) => !holds(sentences[each.sentence], each)),
        ...definitions.filter((each) => !holds(each, sentences[each.sentence])),
      ]).toEqual([]);
    }),
    { seed: 1, numRuns: 600 },
  );
});

test.each([
  [
    'the paragraph that begins "Now, therefore"',
    ['GUARANTEE', SUPPLY_AGREEMENT[4][1], 'NOW, THEREFORE, the Bank hereby guarantees every payment for the kites.'],
  ],
  [
    "a short letter's quotation",
    [
      'Dear Dana:',
      'Reference is made to the Agreement, dated May 2, 2020 (the "Agreement"), between you and Acme, Inc. Section 1(a) is replaced with the following:',
      '"(a) The Company shall employ the Executive to test and to fly all of the kites."',
    ],
  ],
])('terms in %s are scored', (_name, paragraphs) => {
  expect(scored([...paragraphs, 'Sincerely,', '/s/ Pat Orrel'].join('\n\n')).at(-1)).toMatch(/the kites\."?$/);
});

test('a table of contents ends where a contract of short sentences begins', () => {
  const contract = [
    ['TITLE', 'SERVICES AGREEMENT'],
    ['CONTENTS_HEADING', 'CONTENTS'],
    ['CONTENTS_ENTRY', '1. Services ........ 1'],
    ['CONTENTS_ENTRY', '2. Pets ........ 2'],
    ['PARTIES_HEADING', 'PARTIES'],
    ['PARTY', '(1) Orrel Kites Ltd of 4 Quay Street, Ely (Supplier)'],
    ['PARTY', '(2) Vane Toys PLC of 9 Low Road, York (Customer)'],
    ['RECITALS_HEADING', 'BACKGROUND'],
    ['RECITAL', '(A) The Supplier provides lighting services.'],
    ['OPERATIVE_OPENING', 'AGREED TERMS'],
    ['CLAUSE_HEADING', '1. Services'],
    ['CLAUSE_TEXT', 'Either party may end this agreement on notice.'],
    ['CLAUSE_HEADING', '2. Pets'],
    ['CLAUSE_TEXT', 'No pets.'],
    ['EXECUTION', 'Signed:'],
  ];
  expect(linesOf(contract.map(([, text]) => text).join('\n\n'))).toEqual(contract);
});

test.each(['\n', ' '])("a filing's head takes none of the contract with it, with %j between lines", (gap) => {
  const preamble =
    'This Confidentiality Agreement is dated as of November 28, 2015, between Orrel Kites, Inc., a Nevada\ncorporation (the "Company"), and Vane Toys LLC, a Delaware limited liability company (the "Recipient").';
  const head = ['EX-99.(D)(9) 3 a16_ex99dd9.htm EX-99.(D)(9)', 'Exhibit (d)(9)', 'CONFIDENTIALITY AGREEMENT'];
  const text = `${[...head, preamble].join(gap)}\n1. The Recipient shall keep the information secret.`;
  expect(readUntagged(text).flow).toContain(preamble);
});
