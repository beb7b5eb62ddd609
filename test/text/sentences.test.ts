import fc from 'fast-check';
import { splitSentences } from '../../ingest/text/sentences';

const split = (text: string) => splitSentences(text).map((sentence) => sentence.text.replace(/\s+/g, ' '));

test.each([
  [['Mr. J. Smith of Acme Corp. shall serve under Sec. 4.2 of Reg. No. 7.', 'He may resign.']],
  [['It is made by Acme, Inc. (the "Company") in the U.S. District Court.']],
  [['Notice goes to Acme Ltd.', 'The Company shall reply by 5 p.m. on Jan. 3, 2020.']],
  [['The fees are in Exhibit A.', 'Executive shall pay them, e.g. Rent.']],
  [['7.2 Term.', 'It lasts "one year."', '(a) Either party may end it.']],
  [['Output fell 2.5 pct.', 'Did prices rise?', '"They did," he said.']],
])('%j', (sentences) => expect(split(sentences.join(' '))).toEqual(sentences));

test.each([
  ['a wrapped line', 'The Company shall pay the\nExecutive within thirty\n(30) days under Section\n4. of the Plan.', 1],
  ['a page break', 'The Company shall pay the Executive all sums that are\n\n- 2 -\n<PAGE>\n\ndue to her.', 1],
  ['a number above its text', '1.\n\nThe Company shall pay.', 1],
  ['a heading above its text', '1. Place of work\nThe Employee shall work at home.', 2],
  ['a list', 'The Employee shall not:\n(a) compete; or\n(b) solicit.', 3],
  ['a title', 'EMPLOYMENT AGREEMENT\nThis Agreement is made today.', 2],
  ['lost line breaks', '1. DEFINITIONS 1.1 Terms. They follow: (a) "Day" means a day.', 4],
])('%s', (_name, text, count) => expect(split(text)).toHaveLength(count));

test('wrapping at any width, with any line ending, gives the same sentences', () => {
  const sentences = [
    'Acme Holdings, Inc. shall pay Ms. Dana Whitlock a salary of $90,000 within thirty (30) days after the Effective Date.',
    'The Board of Directors may raise it under Section 4.2 of the Plan, but not lower it.',
    'Executive shall report to the Chief Executive Officer of the Company.',
  ];
  fc.assert(
    fc.property(fc.integer({ min: 55, max: 120 }), fc.constantFrom('\n', '\r\n', '\r'), (width, newline) => {
      const wrapped = sentences.join(' ').replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), `$1${newline}`);
      expect(split(wrapped)).toEqual(sentences);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('sentences are ordered ranges that lose no word', () => {
  const piece = fc.constantFrom(
    'The',
    'party',
    'shall',
    'Inc.',
    '.',
    ':',
    '1.',
    '(a)',
    '2.1',
    'TERM',
    '"',
    '#',
    '😀',
    ' ',
    ' ',
    ' ',
    '\n',
    '\n\n',
    '\r\n',
  );
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 60, size: 'max' }), (text) => {
      let reached = 0;
      for (const { start, end, text: quote } of splitSentences(text)) {
        expect(text.slice(reached, start)).not.toMatch(/\p{L}/u);
        expect([start >= reached, quote, quote.trim()]).toEqual([true, text.slice(start, end), quote]);
        reached = end;
      }
      expect(text.slice(reached)).not.toMatch(/\p{L}/u);
    }),
    { seed: 1, numRuns: 500 },
  );
});
