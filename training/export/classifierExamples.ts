import { join } from 'node:path';
import { labelledContracts } from '../../bench/labelledContracts';
import { labelledReports } from '../../bench/labelledReports';
import { readRecords } from '../../bench/readRecords';
import { hashedFeatures } from '../../inference/hashedFeatures';
import { writtenContracts } from './writtenClauses';
import { writtenOpenings } from './writtenOpenings';

/** Some filings among the contracts are press releases or cover forms, which bind nobody. */
const BINDS = /\b(?:shall|hereby|whereas|this (?:\w+ ){0,3}(?:agreement|amendment)|you will|agrees)\b/i;

/** Passages from the start and the middle, long and short, so that length and titles do not decide. */
export function kindExamples(data: string): object[] {
  const passagesOf = (text: string): string[] =>
    text.length > 2000 ? [text.slice(0, 6000), text.slice(0, 500), text.slice(text.length / 2).slice(0, 400)] : [text];
  const financial = readRecords<{ text: string }>(join(data, 'causal/fincausal-unlabelled.jsonl')).map(
    ({ text }) => text,
  );
  const contracts = labelledContracts(data, 'train').flatMap(({ text }) => passagesOf(text));
  // The filings are all in lawyers' English, and a short contract in plain words would pass for news.
  const plain = [...writtenOpenings().filter(({ set }) => set === 'written'), ...writtenContracts()].map(
    ({ text }) => text,
  );
  const reports = [...labelledReports(data, 'train'), ...financial].flatMap(passagesOf);
  return [
    ...[...contracts.filter((text) => BINDS.test(text)), ...plain].map((text) => ({
      label: 'CONTRACT',
      ...hashedFeatures(text),
    })),
    ...reports.filter((text) => text.length > 100).map((text) => ({ label: 'REPORT', ...hashedFeatures(text) })),
  ];
}
