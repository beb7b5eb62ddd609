import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sumBy from 'lodash/sumBy';
import { ensureEncoder } from '../inference/encoderFiles';
import { costOf } from './command';
import { readRecords } from './readRecords';
import { inScratchFolder } from './scratch';

/** Ingests a tenth of the public contracts and articles, and then all of them. It leaves the full database at `db`. */
export async function scale(data: string, db = 'full.db'): Promise<object> {
  if (existsSync(db)) throw new Error(`${db} exists. Name a new file.`);
  await ensureEncoder();
  const contracts = readdirSync(join(data, 'contracts'), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(?:txt|html?|pdf|docx)$/.test(name))
    .sort()
    .map((name) => join(data, 'contracts', name));
  const articles = readRecords<object>(join(data, 'news/reuters.jsonl'));

  return inScratchFolder(async (folder) => {
    async function ingestOneIn(step: number, into: string): Promise<object> {
      const chosen = <T>(all: T[]): T[] => all.filter((_, i) => i % step === 0);
      const [files, records] = [chosen(contracts), chosen(articles).map((article) => JSON.stringify(article))];
      const reports = join(folder, 'reports.jsonl');
      writeFileSync(reports, records.join('\n'));
      return {
        contracts: {
          documents: files.length,
          bytes: sumBy(files, (file) => statSync(file).size),
          ...(await costOf('ingest', '--kind', 'contract', '--db', into, ...files)),
        },
        reports: { documents: records.length, ...(await costOf('ingest', '--kind', 'report', '--db', into, reports)) },
      };
    }
    return { tenth: await ingestOneIn(10, join(folder, 'tenth.db')), all: await ingestOneIn(1, db) };
  });
}
