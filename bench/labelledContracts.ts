import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { digest } from '../graph/ids';
import { readPage } from '../ingest/read/html/readPage';
import { readRecords, type Range } from './readRecords';

export type Split = 'train' | 'dev';

export interface CuadRecord {
  file: string;
  split: Split;
  type: string;
  labels: Partial<Record<string, { answer: string; spans: Range[] }>>;
}

export interface LabelledContract {
  text: string;
  type: string;
  filer: string;
  set: 'CUAD' | 'EDGAR' | 'NDA';
}

/** For sets that come without a split: a seventh of the keys are dev. */
export function splitOf(key: string): Split {
  return parseInt(digest(key).slice(0, 8), 16) % 7 === 0 ? 'dev' : 'train';
}

/** A file's name starts with its filer's. */
export function filerOf(file: string): string {
  return basename(file).split('-', 1).join();
}

export function textsIn(folder: string): { name: string; text: string }[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.txt'))
    .sort()
    .map((name) => ({ name, text: readFileSync(join(folder, name), 'utf8') }));
}

function pagesIn(folder: string): { name: string; text: string }[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.htm'))
    .sort()
    .map((name) => ({ name, text: readPage(readFileSync(join(folder, name), 'utf8')).text }));
}

export function cuadContracts(data: string, split: Split): (CuadRecord & { text: string })[] {
  const folder = join(data, 'contracts/cuad');
  return readRecords<CuadRecord>(join(folder, 'labels.jsonl'))
    .filter((record) => record.split === split)
    .map((record) => ({ ...record, text: readFileSync(join(folder, record.file), 'utf8') }));
}

/** Contracts with their types. EDGAR is split by filer, whose contracts resemble each other. */
export function labelledContracts(data: string, split: Split): LabelledContract[] {
  const edgar = join(data, 'contracts/edgar');
  const folders = [
    ...readdirSync(edgar).map((type) => ({ type, set: 'EDGAR' as const, folder: join(edgar, type) })),
    { type: 'nda', set: 'NDA' as const, folder: join(data, 'contracts/nda') },
  ];
  return [
    ...cuadContracts(data, split).map(({ text, type, file }) => ({
      text,
      type,
      filer: filerOf(file),
      set: 'CUAD' as const,
    })),
    ...folders.flatMap(({ type, set, folder }) =>
      [...textsIn(folder), ...pagesIn(folder)]
        .filter(({ name }) => splitOf(filerOf(name)) === split)
        .map(({ text, name }) => ({ text, type, filer: filerOf(name), set })),
    ),
  ];
}
