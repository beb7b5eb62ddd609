import { join } from 'node:path';
import { and, eq, leadsTo, isIn, present, reachedFrom } from '../../graph/filter';
import { readRecords } from '../readRecords';
import { inHosts } from './hosts';
import { withCopy } from './withCopy';

interface Flipped {
  file: string;
  line: number;
  find: string;
  replace: string;
  kind: string;
}

/** How many edited sentences have a deviation, and what share of the unedited hosts' operative sentences do. */
export function flipped(data: string, db?: string): Promise<object> {
  const probes = readRecords<Flipped>(join(data, 'probes/flipped-clauses.jsonl'));
  return withCopy(db, async (bench) => {
    const { store } = bench;
    const deviates = reachedFrom('Deviation', 'sentence', and());
    const sources = probes.map(({ file }) => join(data, 'contracts', file));
    const others = and(present('row'), leadsTo('Sentence', 'contract', isIn('source', sources)));
    const [sentences, flagged] = [
      await store.count('Sentence', others),
      await store.count('Sentence', and(others, deviates)),
    ];

    const kinds: Record<string, { probes: number; found: number }> = {};
    const edits = inHosts(bench, data, probes, ({ line, find, replace }, lines) => {
      const text = lines.join('');
      const at = text.indexOf(find, lines.slice(0, line - 1).join('').length);
      if (at < 0) throw new Error(`A probe's words are not on line ${line} of its file.`);
      return [text.slice(0, at), replace, text.slice(at + find.length)];
    });
    for await (const { probe, host, start, end } of edits) {
      const own = await store.find('Sentence', { where: and(eq('contract', host), deviates) });
      const tally = (kinds[probe.kind] ??= { probes: 0, found: 0 });
      tally.probes++;
      tally.found += Number(own.some((sentence) => sentence.start <= end && sentence.end > start));
    }
    return { ...kinds, unedited: { sentences, flagged: flagged / sentences } };
  });
}
