import { Readable } from 'node:stream';
import fc from 'fast-check';
import type { Dialect } from '../../bi/formats/choices';
import { csv, LONGEST_CELL } from '../../bi/formats/csv';
import type { Field } from '../../bi/query/Field';
import { csvRows } from '../support/tables';

const FIELDS = Object.entries({ id: 'text', text: 'text', amount: 'decimal' }).map(
  ([name, type]) => ({ name, type }) as Field,
);

async function written(rows: any[][], dialect?: Dialect, fields = FIELDS) {
  return (await Readable.from(csv(fields, Readable.from([rows]), dialect)).toArray()).join('');
}
const cell = async (text: string) => csvRows(await written([['a', text, null]]))[0].text;
const anyText = fc.string({ unit: fc.constantFrom(...'=+-@\t\r\n ",;\'a1.é😀＝\u00A0') });

test('no text starts a formula, and a guard is all that is added', () =>
  fc.assert(
    fc.asyncProperty(anyText, async (text) => {
      const read = await cell(text);
      expect(read).not.toMatch(/^\s*[=+\-@＝]|^[\t\r]/);
      expect([text, `'${text}`]).toContain(read);
    }),
    { seed: 5, numRuns: 500 },
  ));

test('the verbatim dialect changes nothing', () =>
  fc.assert(
    fc.asyncProperty(anyText, async (text) => {
      expect(csvRows(await written([['a', text, 1]], 'verbatim'))).toEqual([{ id: 'a', text, amount: '1' }]);
    }),
    { seed: 5 },
  ));

test('a negative number stays a number, a key stays as it is, and a null is not an empty text', async () => {
  const rows = [
    ['0123456789012345', '-5', -5.25],
    ['b', '', null],
  ];
  expect(await written(rows)).toBe('\uFEFFid,text,amount\r\n0123456789012345,\'-5,-5.25\r\nb,"",\r\n');
  expect(await written(rows, 'semicolon')).toBe('\uFEFFid;text;amount\r\n0123456789012345;\'-5;-5,25\r\nb;"";\r\n');
});

test("a clause's number is guarded only where Excel would change it", async () => {
  const read = await Promise.all(['1.10', '(2)', '007', '3-1', '1.1', '10', '7.2(a)', '1.2.10'].map(cell));
  expect(read).toEqual(["'1.10", "'(2)", "'007", "'3-1", '1.1', '10', '7.2(a)', '1.2.10']);
});

test('a text too long for a cell is cut between characters, and says so', async () => {
  expect(await cell('a'.repeat(LONGEST_CELL))).toBe('a'.repeat(LONGEST_CELL));
  for (const start of ['', 'a']) {
    const read = await cell(start + '😀'.repeat(20_000));
    expect(read.length).toBeLessThanOrEqual(LONGEST_CELL);
    expect(read).toMatch(/😀 \[Cut to fit a cell, from 4000\d characters. The verbatim dialect has them all.\]$/u);
  }
});

test('a table with no rows has its heading, and a row of one null is still a row', async () => {
  expect(await written([], 'verbatim')).toBe('id,text,amount\r\n');
  expect(await written([[null]], 'verbatim', FIELDS.slice(1, 2))).toBe('text\r\n""\r\n');
});
