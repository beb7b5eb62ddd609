import fc from 'fast-check';
import { formatNumber } from '../../ingest/read/docx/formatNumber';
import { readDocx } from '../../ingest/read/docx/readDocx';
import { paragraphsOf } from '../support/paragraphsOf';
import { definition, field, inList, instance, level, p, run, set, style, table, wordFile } from '../support/wordFile';

const CLAUSES = level(0, 'decimal', '%1.') + level(1, 'decimal', '%1.%2') + level(2, 'lowerLetter', '(%3)');
const list = (levels: string): string => definition(0, levels) + instance(1, 0);
const override = (depth: number, content: string): string =>
  `<w:lvlOverride w:ilvl="${depth}">${content}</w:lvlOverride>`;
const items = (id: number, ...depths: number[]): string => depths.map((depth) => p('x', inList(id, depth))).join('');

/** The paragraphs on one line, without the "x" that most of them say. */
async function shown(body: string, numbering = list(CLAUSES), styles = ''): Promise<string> {
  const reading = await readDocx(await wordFile(body, { numbering, styles }));
  return paragraphsOf(reading).join(' ').replaceAll(' x', '');
}

test('each level counts again under a new parent', async () => {
  expect(await shown(items(1, 0, 1, 2, 2, 1, 2, 0, 1))).toBe('1. 1.1 (a) (b) 1.2 (a) 2. 2.1');
});

test('a skipped level counts as used', async () => {
  expect(await shown(items(1, 1, 0, 2, 1))).toBe('1.1 2. (a) 2.2');
});

test('a list resumes after plain text, a table, another list and in another instance', async () => {
  const numbering = list(CLAUSES) + instance(2, 0) + definition(1, level(0, 'upperLetter', '%1.')) + instance(3, 1);
  const body = items(1, 0) + p('plain') + table([items(1, 0)]) + items(3, 0) + items(2, 0) + items(3, 0);
  expect(await shown(body, numbering)).toBe('1. plain 2. A. 3. B.');
});

test('a start value holds, and an override restarts only once', async () => {
  const numbering =
    list(level(0, 'decimal', '%1.', set('start', 7))) + instance(2, 0, override(0, set('startOverride', 1)));
  expect(await shown(items(1, 0, 0) + items(2, 0, 0) + items(1, 0), numbering)).toBe('7. 8. 1. 2. 3.');
});

test('an instance may replace a level', async () => {
  const numbering = list(CLAUSES) + instance(2, 0, override(1, level(1, 'lowerRoman', '(%2)')));
  expect(await shown(items(2, 0, 1, 1), numbering)).toBe('1. (i) (ii)');
});

test.each([
  [0, '1. 1.1 (a) 1.2 (b) 2. (c)'],
  [1, '1. 1.1 (a) 1.2 (b) 2. (a)'],
])('a level restarts only where lvlRestart %d says', async (after, numbers) => {
  const levels = level(2, 'lowerLetter', '(%3)', set('lvlRestart', after)) + CLAUSES;
  expect(await shown(items(1, 0, 1, 2, 1, 2, 0, 2), list(levels))).toBe(numbers);
});

test('legal numbering shows a roman parent in digits', async () => {
  const levels = level(0, 'upperRoman', 'Article %1') + level(1, 'decimalZero', 'Section %1.%2', '<w:isLgl/>');
  expect(await shown(items(1, 0, 0, 1), list(levels))).toBe('Article I Article II Section 2.01');
});

test('styles give numbers through their bases and their links, and a paragraph can take them off', async () => {
  const numbered = `<w:pPr><w:numPr>${set('numId', 1)}</w:numPr></w:pPr>`;
  const styles =
    style('One', 'One', numbered) + style('Two', 'Two', numbered) + style('Own', 'Own', set('basedOn', 'Two'));
  const levels = level(0, 'decimal', '%1.', set('pStyle', 'One')) + level(1, 'decimal', '%1.%2', set('pStyle', 'Two'));
  const body =
    ['One', 'Two', 'Own'].map((id) => p('x', set('pStyle', id))).join('') + p('off', set('pStyle', 'One') + inList(0));
  expect(await shown(body, list(levels), styles)).toBe('1. 1.1 1.2 off');
});

test('a list that links to a list style counts with it', async () => {
  const numbering =
    list(set('styleLink', 'Legal') + CLAUSES) + definition(1, set('numStyleLink', 'Legal')) + instance(2, 1);
  expect(await shown(items(1, 0) + items(2, 0, 1), numbering)).toBe('1. 2. 2.1');
});

test('no number is invented', async () => {
  const levels = level(0, 'bullet', '\uf0b7') + level(1, 'none', '%2') + level(2, 'bullet', 'o');
  const loop = style('A', 'A', set('basedOn', 'B')) + style('B', 'B', set('basedOn', 'A'));
  const body =
    p('a', inList(1)) + p('', inList(1)) + p('b', inList(1, 1)) + p('c', inList(1, 2)) + p('d', inList(1, 5));
  expect(await shown(body + p('e', inList(9)) + p('f', set('pStyle', 'A')), list(levels), loop)).toBe(
    '• a b • c d e f',
  );
});

test('a deleted paragraph takes no number, and an earlier numbering is not read', async () => {
  const deleted = p('<w:del><w:r><w:delText>old</w:delText></w:r></w:del>', `${inList(1)}<w:rPr><w:del/></w:rPr>`);
  const changed = p('plain', `<w:pPrChange><w:pPr>${inList(1)}</w:pPr></w:pPrChange>`);
  expect(await shown(items(1, 0) + deleted + changed + items(1, 0) + deleted)).toBe('1. plain 2.');
});

test('empty and hidden paragraphs use up a number, and a section break does not', async () => {
  const hidden = p('', `${inList(1)}<w:rPr><w:vanish/></w:rPr>`);
  expect(await shown(p('', inList(1)) + hidden + p('', `${inList(1)}<w:sectPr/>`) + items(1, 0))).toBe('1. 3.');
});

test('a LISTNUM field counts in the list around it, or in the one it names', async () => {
  const inline = p(field('LISTNUM') + run(' x'), inList(1, 1));
  expect(await shown(items(1, 0) + inline + items(1, 2))).toBe('1. 1.1 (a) (b)');
  const named = ['LegalDefault \\l 1 \\s 4', 'LegalDefault \\l 2', '"NumberDefault" \\l 5', 'NumberDefault'];
  expect(await shown(named.map((code) => p(field(`LISTNUM ${code}`))).join(''))).toBe('4. 4.1. (a) (b)');
});

test('AUTONUM fields take their level from the heading', async () => {
  const legal = (outline: number): string => p(field('AUTONUMLGL \\e') + run(' x;'), set('outlineLvl', outline));
  expect(await shown(p(field('AUTONUM')) + p(field('AUTONUM')) + legal(0) + legal(1) + legal(0))).toBe(
    '1. 2. 1; 1.1; 2;',
  );
});

test.each([
  ['lowerLetter', 28, 'bb'],
  ['upperRoman', 1949, 'MCMXLIX'],
  ['ordinal', 112, '112th'],
  ['ordinal', 22, '22nd'],
  ['cardinalText', 121, 'One hundred twenty-one'],
  ['ordinalText', 12, 'Twelfth'],
  ['ordinalText', 20, 'Twentieth'],
  ['ordinalText', 34, 'Thirty-fourth'],
  ['chicago', 6, '††'],
  ['001, 002, 003, ...', 7, '007'],
  ['hebrew1', 3, '3'],
])('%s writes %d as %s', (format, n, written) => expect(formatNumber(n, format)).toBe(written));

test('any outline gets the numbers of its tree', async () => {
  const levels = [0, 1, 2, 3].map((depth) => level(depth, 'decimal', '%1.%2.%3.%4'.slice(0, depth * 3 + 2))).join('');
  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(3), { minLength: 1, maxLength: 40 }), async (wishes) => {
      let path: number[] = [];
      const paths = wishes.map((wish) => (path = [...path.slice(0, wish), (path[wish] ?? 0) + 1]));
      const body = items(1, ...paths.map((each) => each.length - 1));
      expect(await shown(body, list(levels))).toBe(paths.map((each) => each.join('.')).join(' '));
    }),
    { seed: 1, numRuns: 30 },
  );
});
