import groupBy from 'lodash/groupBy';
import { NearDuplicates } from '../../corpus/rarity/nearDuplicates';
import { isIn } from '../../graph/filter';
import type { Node } from '../../graph/model';
import type { Store } from '../../graph/Store';
import type { Statement } from './statements';

/** Two writers do not come upon one sentence with this much in its cause and effect by chance. */
const COPIED_CHARACTERS = 100;

/** Groups statements of one link by source. Their order is kept. */
export type BySource = (statements: readonly Statement[]) => Statement[][];

/** One source is a report with its copies and reprints, and all that one publisher has from one speaker. */
export async function sourcesOf(store: Store, reportIds: string[]): Promise<BySource> {
  const where = isIn('id', reportIds);
  const [found, subjects] = await Promise.all([
    store.find('Report', { where, select: ['id', 'fingerprint', 'publisher', 'url'] }),
    store.find('Subject', { where, select: ['id', 'sketch'] }),
  ]);
  const reports = new Map(found.map((report) => [report.id, report]));
  const sketches = new Map(subjects.map((subject) => [subject.id, subject]));
  return (statements) => {
    if (statements.length === 1) return [[...statements]];
    const reprints = new NearDuplicates([...new Set(statements.flatMap(({ report }) => sketches.get(report) ?? []))]);
    const parents = new Map<string, string>();
    const root = (key: string): string => (parents.has(key) ? root(parents.get(key)!) : key);
    for (const { report: id, attributedTo, ends } of statements) {
      const [report, sketch] = [reports.get(id), sketches.get(id)];
      const shared = [
        report && `copy ${report.fingerprint}`,
        ...(sketch ? reprints.of(sketch, 3).map((other) => other.id) : []),
        report &&
          attributedTo &&
          `${publisherOf(report)} quoting ${attributedTo.replace(/^(?:the|an?) /i, '')}`.toLowerCase(),
        ends.cause.text.length + ends.effect.text.length >= COPIED_CHARACTERS && `words ${ends.effect.setting}`,
      ];
      for (const key of shared) if (key && root(key) !== root(id)) parents.set(root(id), root(key));
    }
    return Object.values(groupBy(statements, ({ report }) => `=${root(report)}`));
  };
}

/** Reports that name no publisher may all have one. */
function publisherOf({ publisher, url }: Pick<Node<'Report'>, 'publisher' | 'url'>): string {
  return publisher ?? (url === null ? '' : (URL.parse(url)?.hostname.replace(/^www\./, '') ?? ''));
}
