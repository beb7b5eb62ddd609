import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { countBy, sum, sumBy, unescape } from 'lodash';
import { extractRawText } from 'mammoth';
import { Package } from '../ingest/read/docx/Package';
import { readDocx } from '../ingest/read/docx/readDocx';
import type { Reading } from '../ingest/read/Reading';
import { inScratchFolder } from './scratch';

/** Words kept, numbers against LibreOffice's (`soffice` must be on the path), and speed beside mammoth. */
export async function docx(data: string): Promise<object> {
  const folder = join(data, 'contracts/docx');
  const names = readdirSync(folder).filter((name) => name.endsWith('.docx'));
  const renderings = await rendered(folder, names);
  const refused: string[] = [];
  const files = [];
  for (const name of names) {
    const bytes = readFileSync(join(folder, name));
    const reading = await readDocx(bytes).catch((error: Error) => void refused.push(`${name}: ${error.message}`));
    if (!reading) continue;
    const [body = [], ...others] = await storedParagraphs(bytes);
    const rendering = renderings.get(name);
    const numbers = rendering ? comparedNumbers(body, bodyOf(reading), rendering) : [];
    // A header that several sections repeat is given once.
    const words = wordsOf([...body, ...new Set(others.flat())].join(' '));
    files.push({ name, bytes, words: words.length, lost: lost(words, wordsOf(reading.text)), numbers });
  }
  const numbers = files.flatMap(({ name, numbers }) => numbers.map((each) => ({ name, ...each })));
  const different = numbers.filter(({ ours, theirs }) => ours !== theirs);
  const contents = files.map(({ bytes }) => bytes);
  const ours = await fastest(contents, readDocx);
  const mammoth = await fastest(contents, (buffer) => extractRawText({ buffer }));
  return {
    files: files.length,
    refused,
    notOpenedByLibreOffice: names.filter((name) => !renderings.has(name)),
    words: sumBy(files, 'words'),
    wordsLost: sumBy(files, 'lost'),
    numberedParagraphs: numbers.length,
    numbersEqual: 1 - different.length / numbers.length,
    different,
    seconds: { ours, mammoth, ratio: mammoth / ours },
  };
}

function rendered(folder: string, names: string[]): Promise<Map<string, string>> {
  return inScratchFolder((scratch) => {
    const profile = `-env:UserInstallation=${pathToFileURL(scratch).href}`;
    const convert = ['--headless', '--convert-to', 'txt:Text (encoded):UTF8', '--outdir', scratch];
    execFileSync('soffice', [profile, ...convert, ...names.map((name) => join(folder, name))], { stdio: 'ignore' });
    const paths = names.map((name) => [name, join(scratch, name.replace(/docx$/, 'txt'))] as const);
    return new Map(paths.flatMap(([name, path]) => (existsSync(path) ? [[name, readFileSync(path, 'utf8')]] : [])));
  });
}

/** The text of the body, then of each note and margin part, found without the reader's parser. */
async function storedParagraphs(bytes: Buffer): Promise<string[][]> {
  const file = await Package.open(bytes);
  const body = await file.text('word/document.xml');
  // A header that no section refers to is on no page.
  const others = (await file.relationships('word/document.xml')).filter(
    ({ id, kind }) => kind.endsWith('notes') || (/^(?:header|footer)$/.test(kind) && body.includes(`r:id="${id}"`)),
  );
  const parts = [body, ...(await Promise.all(others.map(({ path }) => file.text(path))))];
  return parts.map((xml) =>
    xml
      .replace(/<mc:Fallback>.*?<\/mc:Fallback>/gs, '')
      .split(/<\/w:p>|<w:txbxContent>/)
      .map((paragraph) => [
        ...paragraph.matchAll(/<w:t(?: [^>]*)?>([^<]*)|<w:(?:p?tab|br|cr|noBreakHyphen|\w+noteReference)\b/g),
      ])
      .map((runs) => unescape(runs.map(([, text = ' ']) => text.replaceAll('&apos;', "'")).join('')).trim())
      .filter((text) => text !== ''),
  );
}

function wordsOf(text: string): string[] {
  return (
    text
      .normalize('NFKC')
      .replaceAll('\u00ad', '')
      .match(/[\p{L}\d]+/gu) ?? []
  );
}

function lost(wanted: string[], found: string[]): number {
  const counts = countBy(found);
  return sum(Object.entries(countBy(wanted)).map(([word, count]) => Math.max(0, count - (counts[word] ?? 0))));
}

function bodyOf({ text, layout }: Reading): string {
  const asides = layout?.blocks.filter(({ role }) => role === 'furniture' || role === 'note') ?? [];
  return asides.reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), text);
}

/** Every paragraph that either side puts something in front of, so that an invented number counts as wrong. */
function comparedNumbers(
  paragraphs: string[],
  ours: string,
  theirs: string,
): { text: string; ours?: string; theirs: string }[] {
  const [left, right] = [numbersIn(ours, paragraphs), numbersIn(theirs, paragraphs)];
  return paragraphs.flatMap((text, i) => {
    const [ours, theirs] = [left[i], right[i]];
    return theirs !== undefined && (ours || theirs) ? { text: text.slice(0, 40), ours, theirs } : [];
  });
}

/** What stands between each stored paragraph and the one before. Undefined where either was not found. */
function numbersIn(rendering: string, paragraphs: string[]): (string | undefined)[] {
  const squeezed = (text: string): string => text.normalize('NFKC').replace(/[\s\u00ad\u200b\u2010-]/g, '');
  const text = squeezed(rendering);
  let [end, missed] = [0, 0];
  return paragraphs.map(squeezed).map((paragraph) => {
    const offset = text.slice(end, end + missed + paragraph.length + 40).indexOf(paragraph);
    if (offset < 0) return void (missed += paragraph.length + 20);
    const number = missed > 0 ? undefined : text.slice(end, end + offset);
    [end, missed] = [end + offset + paragraph.length, 0];
    return number?.replace(/[^\w.()[\]]|^o$/g, '•');
  });
}

async function fastest(files: Buffer[], read: (bytes: Buffer) => Promise<unknown>): Promise<number> {
  const seconds: number[] = [];
  for (let round = 0; round < 3; round++) {
    const start = performance.now();
    for (const bytes of files) await read(bytes);
    seconds.push((performance.now() - start) / 1000);
  }
  return Math.min(...seconds);
}
