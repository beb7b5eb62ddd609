import fc from 'fast-check';
import { readUntagged } from '../support/readUntagged';
import { oneLine } from '../../ingest/text/Range';
import { supplyAgreement } from '../support/supplyAgreement';

const PREAMBLE = 'This Agreement is made between Acme, Inc. (the "Company") and Dana Whitlock (the "Executive").';
const DUTY = 'The Company shall do this.';
const read = (...paragraphs: string[]) => readUntagged([PREAMBLE, ...paragraphs].join('\n\n'));
const cited = (...paragraphs: string[]) => read(...paragraphs).clauses.map(({ citation }) => citation);
const citedFrom = (markers: string) => cited(...markers.split(' | ').map((marker) => `${marker} ${DUTY}`)).join(' | ');

test('the tree, the parts and their names', () => {
  const { clauses, parts } = readUntagged(supplyAgreement());
  expect(clauses.map(({ citation, heading, parent }) => [citation, heading, parent])).toEqual([
    ['Article I', 'DEFINITIONS', null],
    ['1.1', 'Defined Terms', 0],
    ['1.1, “Business Day”', 'Business Day', 1],
    ['1.1, “Products”', 'Products', 1],
    ['1.1, “Products”, (a)', null, 3],
    ['1.1, “Products”, (b)', null, 3],
    ['1.1, “Territory”', 'Territory', 1],
    ['Article II', 'SUPPLY', null],
    ['2.1', 'Orders', 7],
    ['2.2', 'Form of Orders', 7],
    ['2.2(a)', null, 9],
    ['2.2(b)', null, 9],
    ['2.3', 'Payment', 7],
    ['Schedule 1', 'Products and Prices', null],
    ['Schedule 1, 1', null, 13],
    ['Schedule 1, 2', null, 13],
  ]);
  expect(parts.map(({ kind }) => kind)).toEqual(['PREAMBLE', 'RECITALS', 'BODY', 'SIGNATURES', 'SCHEDULE']);
});

test.each([
  ['7.2 | (a) | (i) | (ii) | (iii) | (b)', '7.2 | 7.2(a) | 7.2(a)(i) | 7.2(a)(ii) | 7.2(a)(iii) | 7.2(b)'],
  ['1. | (h) | (i) | (ii) | (i) | (j)', '1 | 1(h) | 1(h)(i) | 1(h)(ii) | 1(i) | 1(j)'],
  ['1. | (u) | (v) | (w)', '1 | 1(u) | 1(v) | 1(w)'],
  ['1. | (z) | (aa) | (bb)', '1 | 1(z) | 1(aa) | 1(bb)'],
  ['1. | (a) | (x) | (y) | (b)', '1 | 1(a) | 1(a)(x) | 1(a)(y) | 1(b)'],
  ['1. | 2. | (a) | 1. | 2. | 3. | 3.', '1 | 2 | 2(a) | 2(a)(1) | 2(a)(2) | 2(a)(3) | 3'],
  ['1.1 | 1.1.1 | 1.2 | 2.1', '1.1 | 1.1.1 | 1.2 | 2.1'],
  ['1. | 2. (a) | (b)', '1 | 2 | 2(a) | 2(b)'],
  ['I. | A. | B. | II. | A.', 'I | I.A | I.B | II | II.A'],
])('%s is cited as %s', (markers, citations) => expect(citedFrom(markers)).toBe(citations));

test('any nested numbering comes back as it was written', () => {
  const STYLES = [[...'123456789'], [...'abcdefghijk'], 'i ii iii iv v vi'.split(' '), [...'ABCD']];
  const list = (depth: number): fc.Arbitrary<any[]> =>
    depth === STYLES.length
      ? fc.constant([])
      : fc.array(fc.oneof({ arbitrary: fc.constant([]), weight: 3 }, list(depth + 1)), {
          minLength: 2,
          maxLength: STYLES[depth].length,
          size: 'max',
        });
  const flatten = (items: any[], depth: number, above: string): string[][] =>
    items.flatMap((children, i) => {
      const marker = depth === 0 ? `${STYLES[0][i]}.` : `(${STYLES[depth][i]})`;
      const number = above + marker.replace('.', '');
      return [[marker, number], ...flatten(children, depth + 1, number)];
    });
  fc.assert(
    fc.property(list(0), (tree) => {
      const [markers, numbers] = [0, 1].map((column) =>
        flatten(tree, 0, '')
          .map((row) => row[column])
          .join(' | '),
      );
      expect(citedFrom(markers)).toBe(numbers);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('numbers that begin again in each article are cited with it', () => {
  expect(cited('ARTICLE ONE', `Section 1. ${DUTY}`, 'ARTICLE TWO', `Section 1. ${DUTY}`)).toEqual([
    'Article ONE',
    'Article ONE, 1',
    'Article TWO',
    'Article TWO, 1',
  ]);
});

test('numbered recitals do not take in the clauses after them', () => {
  const recitals = ['Whereas:', '1. The Company makes kites for export.', '2. The Executive knows the trade well.'];
  expect(cited(...recitals, '1. Post', DUTY, '2. Pay', DUTY, '3. Leave', DUTY)).toEqual(['1', '2', '3']);
});

test.each([
  ['1. Place of Work. The Executive shall work at home.', 'Place of Work'],
  ['1. Place of work. The Executive shall work at home.', 'Place of work'],
  ['1. Fees and other Charges Payable Monthly. The Company shall pay them.', 'Fees and other Charges Payable Monthly'],
  ['1. Salary: The Company shall pay monthly.', 'Salary'],
  ['1. Salary – The Company shall pay monthly.', 'Salary'],
  ['1. SALARY Executive shall be paid monthly.', 'SALARY'],
  ['1\tSalary\n\nThe Company shall pay monthly.', 'Salary'],
  ['1. The Company shall pay monthly. It may pay by cheque.', null],
])('the heading of %j is %j', (clause, heading) =>
  expect(read(clause).clauses).toMatchObject([{ number: '1', heading }]),
);

test('items set out within a sentence are sub-clauses, and what follows them is not theirs', () => {
  const { clauses, sentences } = read(
    '1. The Executive must: (a) keep every secret; and (b) return all keys. She may keep (i) her pen and (ii) her mug.',
  );
  expect(sentences.slice(1).map(({ clause, masked }) => [clauses[clause!].number, masked])).toEqual([
    ['1', null],
    ['1(a)', 'The Executive must: keep every secret; and'],
    ['1(b)', 'The Executive must: return all keys.'],
    ['1', 'She may keep (i) her pen and (ii) her mug.'],
  ]);
});

test('text after a list belongs to the clause that opened it', () => {
  const { clauses, sentences } = read(
    '1. The Company shall pay:',
    '(a) the rent; and',
    '(b) the rates,',
    'unless the lease has ended.',
  );
  expect(clauses[sentences.at(-1)!.clause!].number).toBe('1');
});

test('a number that only wrapping put first opens no clause', () => {
  expect(
    cited('1. The Company shall pay the whole of the bonus for the year by December\n31. It may pay sooner.'),
  ).toEqual(['1']);
});

test("the numbers in an amendment's quotation are not its own", () => {
  const quoting = [
    '1. Section 7 of the Lease is amended to read as follows:',
    `“7. Rent. ${DUTY}`,
    `(a) ${DUTY}`,
    `(b) ${DUTY}”`,
  ];
  expect(cited(...quoting, `2. ${DUTY}`)).toEqual(['1', '2']);
});

test('an address for notices is part of its clause, and is not scored', () => {
  const text = [
    PREAMBLE,
    '1. Notices. Each notice shall be sent to:',
    '14 Mill Lane, Suite 2',
    'Attention: Secretary',
    `2. ${DUTY}`,
  ].join('\n\n');
  const { clauses, sentences } = readUntagged(text);
  expect(oneLine(text.slice(clauses[0].start, clauses[0].end))).toMatch(/Secretary$/);
  expect(sentences.filter(({ masked }) => masked)).toHaveLength(2);
});

test("Markdown's headings nest by their marks", () => {
  const { clauses } = read('## Pay', DUTY, '### Bonus', DUTY, '## Leave', DUTY);
  expect(clauses.map(({ heading, parent }) => [heading, parent])).toEqual([
    ['Pay', null],
    ['Bonus', 0],
    ['Leave', null],
  ]);
});
