import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { propertiesOf, type Label } from '../graph/model';
import { DocumentKind } from '../graph/vocabulary';
import { WordPieces } from '../inference/WordPieces';
import { elementTagger } from '../ingest/contracts/elements/tags';
import { CONTENTS_COLUMNS } from '../ingest/contracts/lines/patterns';
import { findObligations } from '../ingest/contracts/obligations/findObligations';
import { readStructure } from '../ingest/contracts/readStructure';
import { periodNamed } from '../ingest/reports/filing';
import { findMoney } from '../ingest/text/money';
import { agreement } from './support/contracts';
import { EXAMPLES, models } from './support/graph';
import { readUntagged } from './support/readUntagged';

const SPLINTERS = [
  ...'\n\r\f\t\0(),.;"“*_[]$§İ٣😀',
  ...['\n\n', '\n\n1.1 ', '(a) ', 'constructor', '__proto__', '9'.repeat(25), 'February 30, 2021', 'December 31, 9999'],
  ...[' shall not ', ' within ', ' Section 9 ', ' is hereby amended ', ' because ', ' Inc. '],
];

/** The openings of a folder's examples, with pieces cut out and others put in. */
function mutated(folder: string) {
  const texts = readdirSync(join(EXAMPLES, folder)).map((name) => readFileSync(join(EXAMPLES, folder, name), 'utf8'));
  const edits = fc.array(fc.tuple(fc.nat(800), fc.nat(12), fc.constantFrom(...SPLINTERS)), {
    minLength: 5,
    maxLength: 20,
  });
  return fc
    .tuple(fc.constantFrom(...texts), edits)
    .map(([text, all]) =>
      all.reduce((so, [at, cut, put]) => so.slice(0, at) + put + so.slice(at + cut), text.slice(0, 800)).toWellFormed(),
    );
}

test.each([
  ['data-room', DocumentKind.CONTRACT],
  ['reports', DocumentKind.REPORT],
])('a mangled document from %s gives nodes that a store can hold, and that quote it exactly', async (folder, kind) => {
  const holds = fc.asyncProperty(mutated(folder), async (text) => {
    const analysis = await models.analyse({ id: 'a', source: 'a', text, warnings: [] }, { kind });
    const nodes = Object.entries(analysis).flatMap(([label, own]) => own.map((node: any) => ({ label, node })));
    const ids = new Set(nodes.map(({ node }) => node.id));
    const faults = nodes.flatMap(({ label, node }) =>
      [...propertiesOf(label as Label)].flatMap(([key, { type, edge }]) => {
        const value = node[key];
        const isSound =
          value === null ||
          (value !== undefined &&
            (type !== 'text' || value.isWellFormed()) &&
            (type !== 'integer' || Number.isSafeInteger(value)) &&
            (type !== 'float' || Number.isFinite(value)) &&
            (!edge || edge.to === 'ContractType' || ids.has(value)) &&
            (key !== 'end' || (0 <= node.start && node.start <= value && value <= text.length)) &&
            (key !== 'text' || value === text.slice(node.start, node.end)));
        return isSound ? [] : `${label}.${key}`;
      }),
    );
    expect(faults).toEqual([]);
  });
  await fc.assert(holds, { seed: 11, numRuns: 12 });
});

/** Jest cannot stop a pattern that backtracks, so without this a fault would hang the suite. */
const ended = <T>(work: () => T): T => runInNewContext('work()', { work }, { timeout: 60_000 });

test('a condition full of commas is read to its end', () => {
  const text = agreement('Orrin Ltd', 'Pella Ltd', `If it rains${' ,'.repeat(2900)} again, the Supplier shall stop.`);
  const { action, conditions } = ended(() => findObligations(readUntagged(text), [])).at(-1)!;
  expect([action, ...conditions].map(({ start, end }) => text.slice(start, end).slice(-5))).toEqual(['stop', 'again']);
});

test('endless figures, spaces and dashes are no sum, period or heading', () => {
  expect(ended(() => CONTENTS_COLUMNS.test(`${'-'.repeat(10_000)}x`))).toBe(false);
  expect(ended(() => findMoney(`1${' 111'.repeat(300_000)}`))).toEqual([]);
  expect(ended(() => periodNamed(`Q1${' '.repeat(1_000_000)}x`))).toBeUndefined();
});

test('an endless word is no element', async () => {
  const tag = elementTagger(new WordPieces(await models.encoderFolder()), async () => [
    { kind: 0, first: 0, last: 0, confidence: 1 },
  ]);
  const lengths = async (word: string) =>
    (await tag(readStructure(`${word} AGREEMENT`))).map(({ text }) => text.length);
  expect(await lengths('LEASE')).toEqual([5]);
  expect(await lengths('LEASE'.repeat(2000))).toEqual([]);
});
