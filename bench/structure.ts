import { readdirSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { readContract } from '../ingest/contracts/readContract';
import { readStructure } from '../ingest/contracts/readStructure';
import { readPdf } from '../ingest/read/pdf/readPdf';
import { cuadContracts } from './labelledContracts';

const SMALL = 900_000;

/** Reading and structure without the encoder and the element tagger: pages a second on PDFs, and the time for ten times the text. */
export async function structure(data: string): Promise<object> {
  const folder = join(data, 'contracts/pdf');
  let pages = 0;
  const started = performance.now();
  for (const name of readdirSync(folder)) {
    const { text, layout } = await readPdf(readFileSync(join(folder, name)));
    readContract(readStructure(text, layout), []);
    pages += layout?.pageStarts.length ?? 0;
  }
  const pagesASecond = (pages * 1000) / (performance.now() - started);

  const contracts = cuadContracts(data, 'dev').map(({ text }) => text);
  const sample = contracts.join('\n\n').slice(0, SMALL);
  return {
    processor: `${cpus().length} x ${cpus()[0]?.model}`,
    pages,
    pagesASecond,
    contracts: growth(sample),
    oneLine: growth(sample.replace(/\s+/g, ' ')),
    oneSentence: growth(sample.replace(/[\s.!?:;]+/g, ' ')),
  };
}

function growth(text: string): object {
  const [once, tenfold] = [text, text.repeat(10)].map((each) => {
    const started = performance.now();
    readContract(readStructure(each), []);
    return (performance.now() - started) / 1000;
  }) as [number, number];
  return { characters: text.length, once, tenfold, ratio: tenfold / once };
}
