import type { Tag } from '../../ingest/contracts/elements/tags';
import { readContract } from '../../ingest/contracts/readContract';
import { readStructure } from '../../ingest/contracts/readStructure';
import { readUntagged } from '../support/readUntagged';

const PREAMBLE = 'This Agreement is made between Acme, Inc. (the "Company") and Dana Whitlock (the "Executive").';
const numbers = (...markers: string[]) =>
  readUntagged([PREAMBLE, ...markers.map((marker) => `${marker} The Company shall do this.`)].join('\n\n')).clauses.map(
    ({ number }) => number,
  );
const scored = (...paragraphs: string[]) =>
  readUntagged(paragraphs.join('\n\n')).sentences.flatMap(({ masked }) => masked ?? []);

test('clauses are numbered as a lawyer would cite them', () => {
  expect(numbers('7.', '7.2', '(a)', '(i)', '(ii)', '(b)', 'Section 8.', 'A.')).toEqual([
    '7',
    '7.2',
    '7.2(a)',
    '7.2(a)(i)',
    '7.2(a)(ii)',
    '7.2(b)',
    '8',
    '8(A)',
  ]);
});

test('(i) is the letter after (h), unless (ii) follows', () => {
  expect(numbers('1.', '(h)', '(i)', '(j)')).toEqual(['1', '1(h)', '1(i)', '1(j)']);
  expect(numbers('1.', '(h)', '(i)', '(ii)')).toEqual(['1', '1(h)', '1(h)(i)', '1(h)(ii)']);
});

test('headings are found above, beside and in Markdown', () => {
  const { clauses } = readUntagged(
    `${PREAMBLE}\n\nARTICLE I\n\nPAY\n\n**1.1 Base salary.** The Company shall pay monthly.\n\n## Leave\n\nThe Executive may take leave.`,
  );
  expect(clauses).toMatchObject([
    { number: 'Article I', heading: 'PAY', parent: null },
    { number: '1.1', heading: 'Base salary', parent: 0 },
    { number: null, heading: 'Leave', parent: 0 },
  ]);
});

test('only operative text is scored, in the body and in an exhibit after the signatures', () => {
  expect(
    scored(
      'SERVICE AGREEMENT',
      PREAMBLE,
      'WHEREAS, the Company makes kites for the export market;',
      'NOW, THEREFORE, the parties agree as follows:',
      '1. Pay. The Company shall pay monthly.',
      'IN WITNESS WHEREOF, the parties have signed this Agreement.',
      'By: /s/ Dana Whitlock',
      'EXHIBIT A',
      'The Executive hereby releases all claims.',
    ),
  ).toEqual(['The Company shall pay monthly.', 'The Executive hereby releases all claims.']);
});

test("each of a letter's paragraphs is a clause, and its courtesies are not scored", () => {
  const { clauses, sentences } = readUntagged(
    'Dear Dana,\n\nWe are pleased to offer you the post.\n\nYou will be paid monthly.\n\nPage 2\n\nCall me if you have any questions.\n\nSincerely,\n\nPat Orrel',
  );
  expect(clauses.map(({ number }) => number)).toEqual([null, null, null]);
  expect(sentences.flatMap(({ masked }) => masked ?? [])).toEqual([
    'We are pleased to offer you the post.',
    'You will be paid monthly.',
  ]);
});

test('names, dates, amounts and places are masked', () => {
  const text = `${PREAMBLE}\n\n1. Acme shall pay Ms. Whitlock $90,000.50 and 5% on May 6, 2021 through Harlow Trust Corp. in New York.`;
  const parties = Object.entries({ ORGANIZATION: 'Acme, Inc.', PERSON: 'Dana Whitlock' }).map(([tag, name]) => {
    const start = text.indexOf(name);
    return { tag: tag as Tag, start, end: start + name.length, text: name, confidence: 1 };
  });
  expect(readContract(readStructure(text), parties).sentences.flatMap(({ masked }) => masked ?? [])).toEqual([
    'ORGANIZATION shall pay PERSON MONEY and PERCENT on DATE through ORGANIZATION in PLACE.',
  ]);
});

test("a typewriter's underlining is not part of what is scored", () => {
  const { sentences } = readUntagged('1. The Supplier shall deliver the Goods to ----------- the Depot by noon.');
  expect(sentences.map(({ masked }) => masked)).toEqual(['The Supplier shall deliver the Goods to the Depot by noon.']);
});
