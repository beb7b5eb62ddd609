import countBy from 'lodash/countBy';
import type { Ingested, Result } from '../ingest/ingest';
import { isFailure } from '../ingest/Input';
import { counted, printable } from './wording';

const MOST_WARNINGS = 10;

/** Each failure with its cause and remedy, then the first few warnings. */
export function problemLines(results: Result[]): string[] {
  const warnings = results.flatMap((result) =>
    isFailure(result)
      ? []
      : (result.analysed?.warnings ?? []).map((warning) => `Warning: ${result.source}: ${warning}`),
  );
  const unshown = warnings.length - MOST_WARNINGS;
  return [
    ...results.filter(isFailure).map(({ source, cause, remedy }) => `Failed: ${source}: ${cause} ${remedy}`),
    ...warnings.slice(0, MOST_WARNINGS),
    ...(unshown > 0 ? [`${counted(unshown, 'more warning')}: see each document's "warnings" field.`] : []),
  ].map(printable);
}

export function summaryLines(results: Result[], seconds: number): string[] {
  const outcomes = countBy(results, (result) => (isFailure(result) ? 'failed' : result.outcome));
  const analysed = results.flatMap((result) => (result as Ingested).analysed ?? []);
  const contracts = analysed.filter(({ kind }) => kind === 'contract');
  const types = countBy(contracts, ({ contractType }) => contractType ?? 'unknown');
  const broken = contracts.filter(({ brokenReferences }) => brokenReferences).length;
  const reports = analysed.length - contracts.length;
  const listed = (counts: Record<string, number>): string =>
    Object.entries(counts)
      .sort(([a, m], [b, n]) => n - m || a.localeCompare(b))
      .map(([name, count]) => `${count.toLocaleString('en')} ${name}`)
      .join(', ');
  return [
    `${counted(results.length, 'document')} in ${seconds.toFixed(1)} s: ${listed(outcomes)}.`,
    ...(contracts.length > 0 ? [`  ${counted(contracts.length, 'contract')}: ${listed(types)}`] : []),
    ...(reports > 0 ? [`  ${counted(reports, 'report')}`] : []),
    ...(broken > 0
      ? [`Cross-references point nowhere in ${counted(broken, 'contract')}: ask for crossReferences(broken: true).`]
      : []),
    ...(types.unknown
      ? ['A contract of unknown type has no rarity. Ingest it again with --type NAME to score it.']
      : []),
  ];
}
