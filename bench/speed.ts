import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { ensureEncoder } from '../inference/encoderFiles';
import { MAIN, ROOT } from './command';
import { cuadContracts } from './labelledContracts';
import { readRecords } from './readRecords';
import { inScratchFolder } from './scratch';

/**
 * `clausal ingest` from start to exit, into a new SQLite file, against the reference pipeline's model
 * passes over the same files. The contracts are given one type, since the reference compares them all.
 */
export async function speed(data: string, python = 'python3'): Promise<object> {
  await ensureEncoder();
  return inScratchFolder((folder) => {
    const contracts = cuadContracts(data, 'dev')
      .filter((_, i) => i % 6 === 0)
      .map(({ file }) => join(data, 'contracts/cuad', file));
    const articles = readRecords<object>(join(data, 'news/reuters.jsonl')).filter((_, i) => i % 30 === 0);
    const reports = join(folder, 'reports.jsonl');
    writeFileSync(reports, articles.map((article) => JSON.stringify(article)).join('\n'));

    const race = (kind: string, files: string[], options: string[]): object => {
      const output = execFileSync(python, [join(ROOT, 'bench/reference_pipeline.py'), kind, ...files], {
        encoding: 'utf8',
        stdio: 'pipe',
      });
      const { documents, words, seconds } = JSON.parse(output) as { documents: number; words: number; seconds: number };
      const started = performance.now();
      execFileSync(process.execPath, [MAIN, 'ingest', ...files, ...options, '--db', join(folder, `${kind}.db`)]);
      const ours = (performance.now() - started) / 1000;
      return {
        documents,
        words,
        referenceWordsASecond: words / seconds,
        clausalWordsASecond: words / ours,
        ratio: seconds / ours,
      };
    };
    return {
      processor: `${cpus().length} x ${cpus()[0]?.model}`,
      contracts: race('contracts', contracts, ['--type', 'commercial']),
      reports: race('reports', [reports], []),
    };
  });
}
