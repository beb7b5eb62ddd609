import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';
import { countBy, mean, min, sum, sumBy } from 'lodash';
import { readPdf } from '../ingest/read/pdf/readPdf';

interface Sample {
  path: string;
  truth: string;
}

/** PDFs against the CUAD text of the same name, beside Poppler's `pdftotext`, which must be on the path. */
export async function pdf(data: string): Promise<object> {
  const folder = join(data, 'contracts/pdf');
  const samples = readdirSync(folder).map((name) => ({
    path: join(folder, name),
    truth: readFileSync(join(data, 'contracts/cuad/dev', name.replace(/pdf$/, 'txt')), 'utf8'),
  }));
  const documents = await Promise.all(
    samples.map(({ path }) => PDFDocument.load(readFileSync(path), { password: '' })),
  );
  const pages = sumBy(documents, (document) => document.getPageCount());

  const [once, tenfold] = [await secondsFor(documents[0]!, 20), await secondsFor(documents[0]!, 200)];
  return {
    processor: `${cpus().length} x ${cpus()[0]?.model}`,
    documents: samples.length,
    pages,
    clausal: await measured(samples, pages, async (path) => (await readPdf(readFileSync(path))).text),
    pdftotext: await measured(samples, pages, (path) =>
      execFileSync('pdftotext', ['-q', path, '-'], { encoding: 'utf8' }),
    ),
    growth: { once, tenfold, ratio: tenfold.seconds / once.seconds },
  };
}

async function measured(
  samples: Sample[],
  pages: number,
  read: (path: string) => Promise<string> | string,
): Promise<object> {
  const started = performance.now();
  const texts: string[] = [];
  for (const { path } of samples) texts.push(await read(path));
  const pagesASecond = (pages * 1000) / (performance.now() - started);

  const counts = samples.map(({ truth }, i) => {
    const [wanted, found] = [pairsOf(truth), pairsOf(texts[i]!)];
    const kept = sum(Object.entries(wanted).map(([pair, count]) => Math.min(count, found[pair] ?? 0)));
    return { kept, all: sum(Object.values(wanted)), given: sum(Object.values(found)) };
  });
  const shares = counts.map(({ kept, all }) => kept / all);
  return {
    pairsKept: sumBy(counts, 'kept') / sumBy(counts, 'all'),
    pairsTrue: sumBy(counts, 'kept') / sumBy(counts, 'given'),
    meanOfDocuments: mean(shares),
    worstDocument: min(shares),
    pagesASecond,
  };
}

/** A word is a run of letters and digits, in either case. */
function pairsOf(text: string): Record<string, number> {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return countBy(words.slice(1).map((word, i) => `${words[i]} ${word}`));
}

async function secondsFor(source: PDFDocument, copies: number): Promise<{ pages: number; seconds: number }> {
  const long = await PDFDocument.create();
  const indices = Array.from({ length: copies }, () => source.getPageIndices()).flat();
  for (const page of await long.copyPages(source, indices)) long.addPage(page);
  const bytes = await long.save();
  const started = performance.now();
  await readPdf(bytes);
  return { pages: indices.length, seconds: (performance.now() - started) / 1000 };
}
