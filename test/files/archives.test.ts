import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MOST_FILE_BYTES, MOST_NESTING } from '../../ingest/read/limits';
import { documentIds, namedBy } from '../../ingest/remove';
import { lease } from '../support/contracts';
import { emptyGraph, folderOf } from '../support/graph';
import { pdfOf, read } from '../support/read';
import { p, wordFile, zipOf } from '../support/wordFile';

/** Where a member's entry in the central directory has each of these. */
const AT = { flags: 8, method: 10, checksum: 16, size: 24, attributes: 38, name: 46 };

function patched(zip: Buffer, name: string, patch: (entry: Buffer) => unknown) {
  patch(zip.subarray(zip.lastIndexOf(name) - AT.name));
  return zip;
}

test('members are read like files, nested too, without system and lock files', async () => {
  const inner = await zipOf({ 'news.csv': 'id,text\n7,It rained.' });
  const litter = {
    '__MACOSX/._a.pdf': '\0',
    'room/~$b.docx': '\0',
    'room/Thumbs.db': '\0',
    '.git/config': 'x',
    'room/~WRL0001.tmp': '\0',
  };
  const zip = await zipOf({
    'room/b.docx': await wordFile(p('Word.')),
    'a.pdf': await pdfOf('Portable.'),
    'inner.zip': inner,
    ...litter,
  });
  expect(await read({ 'deal/all.zip': zip, ...litter })).toMatchObject({
    documents: [
      { source: 'deal/all.zip#a.pdf', text: 'Portable.' },
      { source: 'deal/all.zip#inner.zip#news.csv#7', text: 'It rained.' },
      { source: 'deal/all.zip#room/b.docx', text: 'Word.' },
    ],
    failures: [],
  });
});

test('a member keeps its id when the archive changes, and goes with it', async () => {
  const graph = await emptyGraph();
  const path = join(folderOf({ 'a.zip': await zipOf({ 'b.txt': lease(1), 'c.txt': lease(2) }) }), 'a.zip');
  await graph.ingest(path);
  writeFileSync(path, await zipOf({ 'c.txt': lease(3), 'a.txt': lease(4), 'b.txt': lease(1) }));
  expect((await graph.ingest(path)).map(({ outcome }) => outcome)).toEqual(['added', 'unchanged', 'replaced']);
  expect(await documentIds(graph.store, namedBy(path))).toHaveLength(3);
});

test('names may be in a legacy encoding, repeated, or point outside', async () => {
  const zip = await zipOf({
    'caf1.txt': 'A.',
    'Zoë.txt': 'B.',
    'xx/up.txt': 'C.',
    'same1.txt': 'D.',
    'same2.txt': 'E.',
  });
  patched(zip, 'caf1.txt', (entry) => [entry.writeUInt16LE(0, AT.flags), entry.write('caf\x82', AT.name, 'latin1')]);
  patched(zip, 'Zoë.txt', (entry) => entry.writeUInt16LE(0, AT.flags));
  patched(zip, 'xx/up.txt', (entry) => entry.write('..', AT.name));
  patched(zip, 'same2.txt', (entry) => entry.write('same1', AT.name));
  expect((await read({ a: zip })).documents.map(({ source }) => source)).toEqual([
    'a#../up.txt',
    'a#Zoë.txt',
    'a#café.txt',
    'a#same1 (2).txt',
    'a#same1.txt',
  ]);
});

test('a bad member fails alone, by name', async () => {
  const zip = await zipOf(Object.fromEntries([...'abcdefg'].map((name) => [`${name}.txt`, lease(1)])));
  patched(zip, 'a.txt', (entry) => entry.writeUInt16LE(1, AT.flags));
  patched(zip, 'b.txt', (entry) => entry.writeUInt16LE(12, AT.method));
  patched(zip, 'c.txt', (entry) => entry.writeUInt32LE(1, AT.checksum));
  patched(zip, 'd.txt', (entry) => entry.writeUInt32LE(5, AT.size));
  patched(zip, 'e.txt', (entry) => entry.writeUInt32LE(MOST_FILE_BYTES + 1, AT.size));
  patched(zip, 'f.txt', (entry) => entry.writeUInt16LE(0o120777, AT.attributes + 2));
  expect(await read({ z: zip })).toMatchObject({
    documents: [{ source: 'z#g.txt' }],
    failures: [
      'z#a.txt: It is encrypted, and needs a password.',
      'z#b.txt: It is compressed by a method other than Deflate.',
      'z#c.txt: Its zip data is damaged or cut short.',
      'z#d.txt: Its zip data is damaged or cut short.',
      'z#e.txt: It is larger than 400 MB.',
      'z#f.txt: It is a link to another file.',
    ],
  });
});

test('an archive that is a bomb, too deep, cut short or empty is refused', async () => {
  const bomb = await zipOf({ 'a.txt': 'x', 'b.txt': 'x' });
  for (const name of ['a.txt', 'b.txt']) patched(bomb, name, (entry) => entry.writeUInt32LE(MOST_FILE_BYTES, AT.size));
  let deep = await zipOf({ 'a.txt': 'x' });
  for (let i = 0; i < MOST_NESTING; i++) deep = await zipOf({ z: deep });
  expect((await read({ bomb, cut: bomb.subarray(0, 60), deep, empty: await zipOf({}) })).failures).toEqual([
    'bomb: It unpacks to more than 100 times its size, or more than 20 GB.',
    'cut: Its zip data is damaged or cut short.',
    'deep#z#z#z#z#z: It is an archive inside 5 others.',
    'empty: It holds no files.',
  ]);
});

test('a file over the limit is refused from its first bytes', async () => {
  const path = join(folderOf({ 'a.pdf': '%PDF-1.7\n' }), 'a.pdf');
  truncateSync(path, MOST_FILE_BYTES + 1);
  expect(await (await emptyGraph()).ingest(path)).toMatchObject([{ cause: 'It is larger than 400 MB.' }]);
});
